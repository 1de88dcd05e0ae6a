#include "gomoku/platform/engine_session.hpp"

#include <utf8.h>

#include <algorithm>

namespace gomoku {
namespace {

/// How late an engine may be, once it has shown that it works.
constexpr std::chrono::seconds kGrace{8};

/// An engine that has nothing to load is not late by more than this.
constexpr Milliseconds kQuickReply{500};

/// Cuts each line at its first illegal move, and drops a line that begins with one.
void keepLegalMoves(engine::Analysis& analysis, const Position& position) {
  for (engine::Line& line : analysis.lines) {
    Position played = position;
    std::size_t legal = 0;
    while (legal < line.moves.size() && !played.refusalAt(line.moves[legal])) {
      played.play(line.moves[legal++]);
    }
    line.moves.resize(legal);
  }
  std::erase_if(analysis.lines, [](const engine::Line& line) { return line.moves.empty(); });
}

}  // namespace

EngineSession::EngineSession(int size, Instant now)
    : size_(size),
      deadline_(now),
      reader_(size, 1),
      output_("ABOUT\nSTART " + std::to_string(size) + '\n') {}

void EngineSession::enter(State state, Instant deadline) {
  state_ = state;
  deadline_ = deadline;
}

void EngineSession::ask(const OutsideRequest& request, Instant now) {
  withdraw(now);
  request_ = request;
  proceed(now);
}

void EngineSession::withdraw(Instant now) {
  request_.reset();
  news_ = {};
  if (state_ == State::Thinking) {
    // An engine that does not know this command ends its search when its time is up.
    output_ += "YXSTOP\n";
    enter(State::Stopping, std::max(deadline_, now));
  }
}

bool EngineSession::followsByOneMove() const {
  const Position& position = request_->position;
  const auto last = position.lastMove();
  return request_->time && last && !board_->refusalAt(*last) &&
         afterMove(*board_, *last) == position;
}

/// Passes the request on, if the engine is ready for it.
void EngineSession::proceed(Instant now) {
  if (state_ != State::Idle || !request_) {
    return;
  }
  const Position& position = request_->position;
  if (board_ && !followsByOneMove()) {
    restart(now);
    return;
  }
  if (board_) {
    output_ += gomocup::turnRequest(position, *request_->time);
  } else if (gomocup::wouldMisread(about_, position)) {
    fail(EngineFault::MisreadsPosition);
    return;
  } else if (request_->time) {
    output_ += gomocup::moveRequest(position, *request_->time);
  } else {
    output_ += gomocup::analysisRequest(position, request_->lines);
  }
  reader_ = gomocup::ReplyReader(size_, request_->lines);
  hasAnalysedRequest_ = false;
  enter(State::Thinking, now + request_->time.value_or(Milliseconds()));
}

/// Some engines do not empty their board at BOARD. The reply also marks where the output for the
/// last request ends.
void EngineSession::restart(Instant now) {
  output_ += "RESTART\n";
  board_.reset();
  enter(State::Restarting, now);
}

void EngineSession::takeLine(std::string_view line, Instant now) {
  const gomocup::ReplyReader::Reply reply = reader_.read(line);
  const bool isOk = std::holds_alternative<gomocup::Ok>(reply);
  const auto* const error = std::get_if<gomocup::Error>(&reply);
  if (const auto* const about = std::get_if<gomocup::About>(&reply)) {
    about_ = about->text;
  }
  switch (state_) {
    case State::Starting:
      if (error != nullptr) {
        fail(EngineFault::ReportsError, error->text);
      } else if (isOk) {
        state_ = State::Idle;
      }
      break;
    case State::Idle:
      break;
    case State::Thinking:
      takeWhileThinking(reply);
      break;
    case State::Stopping:
      if (std::holds_alternative<Point>(reply)) {
        hasAnswered_ = true;
        restart(now);
      }
      break;
    case State::Restarting:
    case State::StartingAgain:
      // A refusal here may be of YXSTOP or of RESTART. Neither says anything against the engine.
      if (isOk) {
        state_ = State::Idle;
      } else if (state_ == State::Restarting &&
                 (error != nullptr || std::holds_alternative<gomocup::Unknown>(reply))) {
        output_ += "START " + std::to_string(size_) + '\n';
        enter(State::StartingAgain, now);
      }
      break;
  }
  proceed(now);
}

void EngineSession::takeWhileThinking(const gomocup::ReplyReader::Reply& reply) {
  const Position& position = request_->position;
  const bool isAnalysing = !request_->time;
  if (const auto* const error = std::get_if<gomocup::Error>(&reply)) {
    fail(EngineFault::ReportsError, error->text);
  } else if (std::holds_alternative<gomocup::Unknown>(reply) && isAnalysing) {
    fail(EngineFault::NoAnalysis);
  } else if (const auto* const analysis = std::get_if<engine::Analysis>(&reply);
             analysis != nullptr && isAnalysing) {
    news_.analysis = *analysis;
    keepLegalMoves(*news_.analysis, position);
    hasAnswered_ = true;
    hasAnalysedRequest_ = true;
  } else if (const auto* const point = std::get_if<Point>(&reply)) {
    if (position.refusalAt(*point)) {
      fail(EngineFault::IllegalMove);
      return;
    }
    news_.answer = *point;
    board_ = afterMove(position, *point);
    hasAnswered_ = true;
    request_.reset();
    state_ = State::Idle;
  }
}

void EngineSession::checkTime(Instant now) {
  if (state_ == State::Idle || now < deadline_ + kGrace) {
    return;
  }
  const bool isRestarting = state_ == State::Restarting || state_ == State::StartingAgain;
  if (!hasAnswered_ && !isRestarting) {
    return;  // Some engines load at their start, and others at their first search.
  }
  if (isRestarting || state_ == State::Stopping) {
    news_.isStuck = true;
  } else if (request_->time) {
    fail(EngineFault::Silent);
  } else if (!hasAnalysedRequest_) {
    fail(EngineFault::NoAnalysis);
  }
}

bool EngineSession::isLoading(Instant now) const {
  return request_ && !hasAnswered_ && now > deadline_ + kQuickReply;
}

void EngineSession::fail(EngineFault fault, std::string_view words) {
  news_ = {.answer = EngineFailure{.fault = fault, .words = utf8::replace_invalid(words)}};
  request_.reset();
  state_ = State::Idle;
}

}  // namespace gomoku
