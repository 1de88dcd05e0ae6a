#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "gomoku/controller/ports/engine_process.hpp"
#include "gomoku/gomocup/manager.hpp"

namespace gomoku {

/// The conversation with one run of an outside engine, on a board of one size. It only turns
/// requests, lines and the passing of time into text to send and news, and does no input or output.
class EngineSession {
 public:
  struct News {
    std::optional<engine::Analysis> analysis;
    /// After a failure the session is over.
    std::optional<OutsideRequest::Answer> answer;
    /// The engine has not come back from an earlier request. The session is over, and a new one can
    /// take the present request.
    bool isStuck = false;
  };

  EngineSession(int size, Instant now);

  int size() const { return size_; }

  /// Requires a position of the session's size. The request's handlers are not used.
  void ask(const OutsideRequest& request, Instant now);
  void withdraw(Instant now);

  void takeLine(std::string_view line, Instant now);
  void checkTime(Instant now);

  /// These give what has gathered since their last call.
  std::string takeOutput() { return std::exchange(output_, {}); }
  News takeNews() { return std::exchange(news_, {}); }

  /// Nothing is expected of the engine.
  bool isIdle() const { return state_ == State::Idle; }

  /// It has never answered, and is taking longer than a quick engine would.
  bool isLoading(Instant now) const;

 private:
  enum class State : std::uint8_t {
    /// START has been sent for the first time.
    Starting,
    Idle,
    Thinking,
    /// Its request was withdrawn, and the move that ends its search is still to come.
    Stopping,
    /// It has been told to empty its board by RESTART or, since it does not know that, by START.
    Restarting,
    StartingAgain
  };

  void enter(State state, Instant deadline);
  void proceed(Instant now);
  void restart(Instant now);
  bool followsByOneMove() const;
  void takeWhileThinking(const gomocup::ReplyReader::Reply& reply);
  void fail(EngineFault fault, std::string_view words = {});

  int size_;
  State state_ = State::Starting;
  /// When the reply that is expected in this state is due.
  Instant deadline_;
  std::optional<OutsideRequest> request_;
  gomocup::ReplyReader reader_;

  /// What the engine has on its board since its last move. Nothing while that is empty.
  std::optional<Position> board_;
  std::string about_;
  bool hasAnswered_ = false;
  bool hasAnalysedRequest_ = false;

  std::string output_;
  News news_;
};

}  // namespace gomoku
