#pragma once

#include <wx/utils.h>

namespace gomoku::test {

/// Sets an environment variable while it lives.
class ScopedVariable {
 public:
  ScopedVariable(const wxString& name, const wxString& value)
      : name_(name), existed_(wxGetEnv(name, &previous_)) {
    wxSetEnv(name, value);
  }
  ScopedVariable(const ScopedVariable&) = delete;
  ScopedVariable& operator=(const ScopedVariable&) = delete;

  ~ScopedVariable() {
    if (existed_) {
      wxSetEnv(name_, previous_);
    } else {
      wxUnsetEnv(name_);
    }
  }

 private:
  wxString name_;
  wxString previous_;
  bool existed_;
};

}  // namespace gomoku::test
