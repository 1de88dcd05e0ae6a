#include "platform/child_program.hpp"

#include <wx/filename.h>
#include <wx/log.h>
#include <wx/process.h>
#include <wx/stream.h>

#include <array>

#include "gomoku/platform/system.hpp"

namespace gomoku {
namespace {

std::string waitingBytesOf(wxInputStream& stream) {
  constexpr std::size_t kMostAtOnce = std::size_t{1} << 16U;
  std::string bytes;
  std::array<char, 4096> buffer{};
  while (bytes.size() < kMostAtOnce && stream.CanRead()) {
    bytes.append(buffer.data(), stream.Read(buffer.data(), buffer.size()).LastRead());
    if (stream.LastRead() == 0) {
      break;
    }
  }
  return bytes;
}

}  // namespace

class ChildProgram::Process final : public wxProcess {
 public:
  Process() : wxProcess(wxPROCESS_REDIRECT) {}

  bool hasEnded() const { return hasEnded_; }

  void OnTerminate(int /*pid*/, int /*status*/) override {
    hasEnded_ = true;
    if (isAbandoned_) {
      delete this;
    }
  }

  void abandon() {
    isAbandoned_ = true;
    if (hasEnded_ || GetPid() <= 0) {
      delete this;
    }
  }

 private:
  bool hasEnded_ = false;
  bool isAbandoned_ = false;
};

ChildProgram::ChildProgram(const OutsideEngine& outside) : process_(new Process) {
  const wxLogNull noDialogs;
  wxFileName program(wxString::FromUTF8(outside.program));
  program.MakeAbsolute();
  if (program.FileExists() && program.IsFileExecutable()) {
    lifeline_ = os::startDependent(*process_, program.GetFullPath(),
                                   wxString::FromUTF8(outside.arguments), program.GetPath());
  }
}

ChildProgram::~ChildProgram() {
  lifeline_.reset();
  process_->abandon();
}

bool ChildProgram::hasEnded() const {
  return process_->hasEnded();
}

void ChildProgram::write(std::string_view text) {
  const wxLogNull noDialogs;
  if (!text.empty()) {
    process_->GetOutputStream()->WriteAll(text.data(), text.size());
  }
}

std::string ChildProgram::readOutput() {
  return waitingBytesOf(*process_->GetInputStream());
}

std::string ChildProgram::readErrors() {
  return waitingBytesOf(*process_->GetErrorStream());
}

}  // namespace gomoku
