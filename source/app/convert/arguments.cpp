#include "app/convert/arguments.hpp"

#include <wx/intl.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <iostream>

#include "app/convert/terminal.hpp"

namespace gomoku {
namespace {

wxString usageText() {
  return _(
      "Usage: wxgomoku-convert [--rule freestyle|standard|renju] --to sgf|psq|pos|summary FILE...\n"
      "Convert Gomoku records and write them to standard output. The FILE - is standard input.");
}

std::optional<Output> outputCalled(const wxString& name) {
  const std::array<wxString, 4> names{"sgf", "psq", "pos", "summary"};
  const auto index =
      static_cast<std::size_t>(std::find(names.begin(), names.end(), name.Lower()) - names.begin());
  return index < names.size() ? std::optional(static_cast<Output>(index)) : std::nullopt;
}

}  // namespace

std::optional<int> readArguments(const std::vector<std::filesystem::path>& arguments,
                                 Request& request) {
  const auto refuse = [](const wxString& reason) {
    printLine(std::cerr, "wxgomoku-convert: " + reason + "\n" + usageText());
    return EXIT_FAILURE;
  };
  bool onlyFilesFollow = false;
  for (auto next = arguments.begin(); next != arguments.end(); ++next) {
    wxString argument = shown(*next);
    if (onlyFilesFollow || !argument.StartsWith("-") || argument == "-") {
      request.files.push_back(*next);
      continue;
    }
    if (argument == "-h" || argument == "--help" || argument == "--version") {
      printLine(std::cout, argument == "--version" ? wxString("wxgomoku-convert " GOMOKU_VERSION)
                                                   : usageText());
      return EXIT_SUCCESS;
    }
    if ((argument == "--to" || argument == "--rule") && next + 1 != arguments.end()) {
      argument += "=" + shown(*++next);
    }
    wxString value;
    bool isUnderstood = false;
    if (argument.StartsWith("--to=", &value)) {
      request.output = outputCalled(value);
      isUnderstood = request.output.has_value();
    } else if (argument.StartsWith("--rule=", &value)) {
      request.rule = ruleWithKeyword(value.Lower().utf8_string());
      isUnderstood = request.rule.has_value();
    } else if (argument == "--") {
      onlyFilesFollow = isUnderstood = true;
    }
    if (!isUnderstood) {
      return refuse(wxString::Format(_("'%s' is not understood."), argument));
    }
  }
  if (!request.output || request.files.empty()) {
    return refuse(_("Give a format with --to, and at least one file."));
  }
  return std::nullopt;
}

}  // namespace gomoku
