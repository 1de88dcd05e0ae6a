#include "gomoku/platform/outside_process.hpp"

#include <wx/app.h>
#include <wx/filename.h>
#include <wx/log.h>
#include <wx/process.h>
#include <wx/stream.h>
#include <wx/timer.h>
#include <wx/utils.h>

#include <array>
#include <csignal>
#include <memory>
#include <utility>

#include "gomoku/gomocup/manager.hpp"

namespace gomoku {
namespace {

/// It may end before or after the request does, so it is deleted by whichever comes last.
class ChildProcess final : public wxProcess {
 public:
  ChildProcess() : wxProcess(wxPROCESS_REDIRECT) {}

  bool hasEnded() const { return ended_; }

  void OnTerminate(int /*pid*/, int /*status*/) override {
    ended_ = true;
    if (abandoned_) {
      delete this;
    }
  }

  void abandon() {
    if (ended_ || GetPid() <= 0) {
      delete this;
      return;
    }
    abandoned_ = true;
    const wxLogNull noDialogs;
    wxKill(GetPid(), wxSIGKILL, nullptr, wxKILL_CHILDREN);
  }

 private:
  bool ended_ = false;
  bool abandoned_ = false;
};

class OutsideRun final : public std::enable_shared_from_this<OutsideRun> {
 public:
  explicit OutsideRun(OutsideRequest request) : request_(std::move(request)) {
    const wxLogNull noDialogs;
#ifdef SIGPIPE
    // Writing to a program that has crashed must not end ours.
    std::signal(SIGPIPE, SIG_IGN);
#endif
    const wxString path = wxString::FromUTF8(request_.program);
    wxExecuteEnv environment;
    environment.cwd = wxFileName(path).GetPath();
    const std::wstring program(path.wc_str());
    const std::array<const wchar_t*, 2> arguments{program.c_str(), nullptr};
    if (wxFileName::IsFileExecutable(path) &&
        wxExecute(arguments.data(), wxEXEC_ASYNC | wxEXEC_MAKE_GROUP_LEADER | wxEXEC_HIDE_CONSOLE,
                  child_.get(), &environment) > 0) {
      const std::string text = gomocup::requestFor(request_.position, request_.time);
      child_->GetOutputStream()->WriteAll(text.data(), text.size());
    }
    timer_.Bind(wxEVT_TIMER, [this](wxTimerEvent&) { poll(); });
    timer_.Start(30);
  }

 private:
  /// For loading its weights, and for being late.
  static constexpr std::chrono::seconds kGrace{8};
  static constexpr std::size_t kMostBytesAtOnce = std::size_t{1} << 16U;
  static constexpr std::size_t kMostBytesASecond = std::size_t{1} << 20U;

  static std::string take(wxInputStream& stream) {
    std::string bytes;
    std::array<char, 4096> buffer{};
    while (bytes.size() < kMostBytesAtOnce && stream.CanRead()) {
      bytes.append(buffer.data(), stream.Read(buffer.data(), buffer.size()).LastRead());
      if (stream.LastRead() == 0) {
        break;
      }
    }
    return bytes;
  }

  void poll() {
    // A handler may drop the subscription, and the timer must outlive its own event.
    wxAppConsole::GetInstance()->CallAfter([self = shared_from_this()] {});
    std::optional<engine::Analysis> analysis;
    const auto answer = child_->GetPid() > 0 ? read(analysis) : EngineFault::NotStarted;
    if (answer) {
      timer_.Stop();
      child_.reset();
    }
    if (analysis && request_.update) {
      request_.update(*analysis);
    }
    if (answer) {
      request_.done(*answer);
    }
  }

  std::optional<OutsideRequest::Answer> read(std::optional<engine::Analysis>& analysis) {
    const std::string bytes = take(*child_->GetInputStream());
    bytesRead_ += bytes.size() + take(*child_->GetErrorStream()).size();
    for (const char byte : bytes) {
      if (byte != '\n' && byte != '\r') {
        line_ += byte;
        continue;
      }
      const auto reply = reader_.read(std::exchange(line_, {}));
      if (const auto* const point = std::get_if<Point>(&reply)) {
        return request_.position.refusalAt(*point)
                   ? OutsideRequest::Answer(EngineFault::IllegalMove)
                   : *point;
      }
      if (const auto* const found = std::get_if<engine::Analysis>(&reply)) {
        analysis = *found;
        hasAnalysed_ = true;
      }
      hasRefused_ = hasRefused_ || std::holds_alternative<gomocup::Refused>(reply);
    }
    const auto fault = faultSoFar(bytes.empty());
    return fault ? std::optional<OutsideRequest::Answer>(*fault) : std::nullopt;
  }

  std::optional<EngineFault> faultSoFar(bool isDrained) const {
    const auto spent = std::chrono::steady_clock::now() - began_;
    const auto seconds = static_cast<std::size_t>(spent / std::chrono::seconds(1));
    if (bytesRead_ > kMostBytesASecond * (seconds + 1) || line_.size() > kMostBytesAtOnce) {
      return EngineFault::Floods;
    }
    const bool hasEnded = child_->hasEnded() && isDrained;
    if (!hasEnded && (spent < request_.time.value_or(Milliseconds()) + kGrace ||
                      (!request_.time && hasAnalysed_))) {
      return std::nullopt;
    }
    if (hasRefused_) {
      return EngineFault::Refuses;
    }
    if (hasEnded) {
      return EngineFault::Crashed;
    }
    return request_.time ? EngineFault::Silent : EngineFault::NoAnalysis;
  }

  OutsideRequest request_;
  std::unique_ptr<ChildProcess, void (*)(ChildProcess*)> child_{
      new ChildProcess, [](ChildProcess* child) { child->abandon(); }};
  gomocup::ReplyReader reader_{request_.position.board().size()};
  Instant began_ = std::chrono::steady_clock::now();
  wxTimer timer_;
  std::string line_;
  std::size_t bytesRead_ = 0;
  bool hasAnalysed_ = false;
  bool hasRefused_ = false;
};

}  // namespace

Subscription askOutsideEngine(OutsideRequest request) {
  return std::make_shared<OutsideRun>(std::move(request));
}

}  // namespace gomoku
