#pragma once

#include <wx/string.h>

#include <CLI/CLI.hpp>
#include <optional>
#include <string>
#include <vector>

#include "app/console/games.hpp"

namespace gomoku {

/// The options that all programs which read records share, with refusals in the player's language.
class CommandLine {
 public:
  CommandLine(std::string program, const wxString& usage);

  /// For a program's own options.
  CLI::App& options() { return options_; }

  /// Fills `source`, or returns the status to exit with.
  std::optional<int> parse(const std::vector<std::string>& arguments, InputFiles& source);

  /// These print the reason and the usage, and return the status to exit with.
  int refuse(const wxString& reason) const;
  int refuseWord(const std::string& word) const;

  /// The status to exit with, once all is printed.
  int finish(bool succeeded) const;

 private:
  std::string program_;
  wxString usage_;
  CLI::App options_;
};

/// "freestyle|standard|renju"
std::string ruleKeywords();

}  // namespace gomoku
