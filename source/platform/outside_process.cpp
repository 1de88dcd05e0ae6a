#include "gomoku/platform/outside_process.hpp"

#include <utf8.h>
#include <wx/app.h>
#include <wx/timer.h>

#include <utility>

#include "gomoku/model/ascii.hpp"
#include "gomoku/platform/engine_session.hpp"
#include "platform/child_program.hpp"

namespace gomoku {
namespace {

/// A program, the conversation with it, and what it has printed so far.
class EngineRun {
 public:
  EngineRun(const OutsideEngine& outside, int size, Instant now)
      : program(outside), session(size, now), secondBegan_(now) {}

  /// Carries the text both ways.
  EngineSession::News exchange(Instant now) {
    if (!program.hasStarted()) {
      return {.answer = EngineFailure{EngineFault::NotStarted}};
    }
    const bool hadEnded = program.hasEnded();
    const std::string output = program.readOutput();
    const std::string errors = program.readErrors();
    if (floods(output.size() + errors.size(), now)) {
      return {.answer = EngineFailure{EngineFault::Floods}};
    }
    keepLastLineOf(errors);
    for (const char byte : output) {
      if (byte == '\n' || byte == '\r') {
        session.takeLine(std::exchange(line_, {}), now);
      } else {
        line_ += byte;
      }
    }
    session.checkTime(now);
    program.write(session.takeOutput());

    EngineSession::News news = session.takeNews();
    if (hadEnded && output.empty() && !news.answer) {
      news.answer = EngineFailure{.fault = EngineFault::Crashed, .words = lastErrorLine_};
    }
    return news;
  }

  ChildProgram program;
  EngineSession session;

 private:
  bool floods(std::size_t bytes, Instant now) {
    constexpr std::size_t kMostBytesASecond = std::size_t{1} << 20U;
    constexpr std::size_t kLongestOutputLine = std::size_t{1} << 16U;
    if (now - secondBegan_ >= std::chrono::seconds(1)) {
      secondBegan_ = now;
      bytesThisSecond_ = 0;
    }
    bytesThisSecond_ += bytes;
    return bytesThisSecond_ > kMostBytesASecond || line_.size() > kLongestOutputLine;
  }

  void keepLastLineOf(std::string_view errors) {
    errors = trimSpace(errors);
    if (!errors.empty()) {
      lastErrorLine_ = utf8::replace_invalid(errors.substr(errors.rfind('\n') + 1));
    }
  }

  std::string line_;
  std::string lastErrorLine_;
  Instant secondBegan_;
  std::size_t bytesThisSecond_ = 0;
};

class PolledProcess final : public EngineProcess,
                            public std::enable_shared_from_this<PolledProcess> {
 public:
  explicit PolledProcess(OutsideEngine outside) : outside_(std::move(outside)) {
    timer_.Bind(wxEVT_TIMER, [this](wxTimerEvent&) { poll(); });
  }

  void ask(OutsideRequest request) override {
    constexpr int kMillisecondsBetweenPolls = 20;
    request_ = std::move(request);
    isLoading_ = false;
    if (run_ &&
        (run_->session.size() != request_->position.board().size() || run_->program.hasEnded())) {
      run_.reset();
    }
    passRequestOn();
    timer_.Start(kMillisecondsBetweenPolls);
  }

  void withdraw() override {
    request_.reset();
    isLoading_ = false;
    if (run_) {
      run_->session.withdraw(std::chrono::steady_clock::now());
    }
  }

  bool isLoading() const override { return isLoading_; }

 private:
  void passRequestOn() {
    const Instant now = std::chrono::steady_clock::now();
    if (!run_) {
      run_.emplace(outside_, request_->position.board().size(), now);
    }
    run_->session.ask(*request_, now);
  }

  void poll() {
    // A handler may let go of this process, and the timer must outlive its own event.
    wxAppConsole::GetInstance()->CallAfter([self = shared_from_this()] {});

    const Instant now = std::chrono::steady_clock::now();
    const EngineSession::News news = run_->exchange(now);
    if (news.isStuck || (news.answer && std::holds_alternative<EngineFailure>(*news.answer))) {
      run_.reset();
    }
    if (request_ && news.isStuck && !news.answer) {
      passRequestOn();
    }
    if (!run_ || run_->session.isIdle()) {
      timer_.Stop();
    }
    const bool wasLoading = std::exchange(isLoading_, run_ && run_->session.isLoading(now));
    if (request_) {
      report(news, wasLoading != isLoading_);
    }
  }

  /// Each handler may make a new request, so they are called on a copy.
  void report(const EngineSession::News& news, bool hasLoadingChanged) {
    const OutsideRequest request = *request_;
    if (news.answer) {
      request_.reset();
    }
    if (news.analysis) {
      request.update(*news.analysis);
    }
    if (news.answer) {
      request.done(*news.answer);
    } else if (hasLoadingChanged) {
      request.loadingChanged();
    }
  }

  OutsideEngine outside_;
  std::optional<EngineRun> run_;
  std::optional<OutsideRequest> request_;
  bool isLoading_ = false;
  wxTimer timer_;
};

}  // namespace

std::shared_ptr<EngineProcess> createEngineProcess(const OutsideEngine& outside) {
  return std::make_shared<PolledProcess>(outside);
}

}  // namespace gomoku
