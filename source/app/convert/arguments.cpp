#include "app/convert/arguments.hpp"

#include <wx/intl.h>

#include <CLI/CLI.hpp>
#include <cstdlib>
#include <iostream>

#include "app/convert/terminal.hpp"
#include "gomoku/model/ascii.hpp"
#include "gomoku/platform/decoding.hpp"
#include "gomoku/text/record_text.hpp"

namespace gomoku {
namespace {

wxString usageText() {
  std::string rules;
  for (const Rule rule : allRules()) {
    rules += (rules.empty() ? "" : "|") + std::string(traitsOf(rule).keyword);
  }
  std::string formats;
  for (const Format& format : allFormats()) {
    formats += format.write != nullptr ? std::string(format.keyword) + "|" : "";
  }
  return wxString::Format(
      _("Usage: wxgomoku-convert [--rule %s] [--encoding NAME] --to %ssummary FILE...\n"
        "Convert Gomoku records and write them to standard output. The FILE - is standard input."),
      rules, formats);
}

int refuse(const wxString& reason) {
  printLine(std::cerr, "wxgomoku-convert: " + reason + "\n" + usageText());
  return EXIT_FAILURE;
}

/// On POSIX both ways leave the bytes alone, so a name in no encoding at all gets through.
std::string bytesOf(const std::filesystem::path& path) {
  const std::u8string text = path.u8string();
  return {text.begin(), text.end()};
}

std::filesystem::path pathOf(const std::string& bytes) {
  return std::u8string(bytes.begin(), bytes.end());
}

int refuseWord(const std::string& word) {
  return refuse(wxString::Format(_("'%s' is not understood."), shown(pathOf(word))));
}

}  // namespace

std::optional<int> readArguments(const std::vector<std::filesystem::path>& arguments,
                                 Request& request) {
  std::string output;
  std::optional<std::string> rule;
  std::vector<std::string> files;
  CLI::App app;
  app.allow_extras()->allow_windows_style_options(false)->option_defaults()->take_last();
  app.set_version_flag("--version", "");
  app.add_option("--to", output);
  app.add_option("--rule", rule);
  app.add_option("--encoding", request.encoding);
  app.add_option("FILE", files)->take_all();
  std::vector<std::string> reversed;
  std::transform(arguments.rbegin(), arguments.rend(), std::back_inserter(reversed), bytesOf);
  try {
    app.parse(reversed);
  } catch (const CLI::CallForVersion&) {
    printLine(std::cout, "wxgomoku-convert " GOMOKU_VERSION);
    return EXIT_SUCCESS;
  } catch (const CLI::CallForHelp&) {
    printLine(std::cout, usageText());
    return EXIT_SUCCESS;
  } catch (const CLI::ParseError&) {
    return refuseWord(bytesOf(arguments.back()));  // An option without its value.
  }
  if (app.remaining_size() > 0) {
    return refuseWord(app.remaining().front());
  }
  if (output.empty() || files.empty()) {
    return refuse(_("Give a format with --to, and at least one file."));
  }
  request.output = formatWithKeyword(asciiLower(output));
  if (request.output != nullptr ? request.output->write == nullptr
                                : asciiLower(output) != "summary") {
    return refuseWord("--to=" + output);
  }
  request.rule = rule ? ruleWithKeyword(asciiLower(*rule)) : std::nullopt;
  if (rule && !request.rule) {
    return refuseWord("--rule=" + *rule);
  }
  try {
    decodeText({}, request.encoding);
  } catch (const RecordError& error) {
    return refuse(errorText(error));
  }
  std::ranges::transform(files, std::back_inserter(request.files), pathOf);
  return std::nullopt;
}

}  // namespace gomoku
