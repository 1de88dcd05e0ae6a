#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "gomoku/controller/settings/engine_list.hpp"

namespace gomoku {

/// One run of an engine's program, in that program's folder. It ends, with all that it has started,
/// when this is destroyed or our own program dies.
class ChildProgram {
 public:
  explicit ChildProgram(const OutsideEngine& outside);
  ChildProgram(const ChildProgram&) = delete;
  ChildProgram& operator=(const ChildProgram&) = delete;
  ~ChildProgram();

  /// The rest requires that it has started.
  bool hasStarted() const { return lifeline_ != nullptr; }
  bool hasEnded() const;

  void write(std::string_view text);

  /// These return at once, with some of the bytes that are waiting.
  std::string readOutput();
  std::string readErrors();

 private:
  class Process;

  /// It is deleted by whichever ends last, the program or this.
  Process* process_;
  std::shared_ptr<void> lifeline_;
};

}  // namespace gomoku
