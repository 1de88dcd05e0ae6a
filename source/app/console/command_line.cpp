#include "app/console/command_line.hpp"

#include <wx/intl.h>

#include <cstdlib>
#include <iostream>

#include "app/console/terminal.hpp"
#include "gomoku/model/ascii.hpp"
#include "gomoku/platform/decoding.hpp"
#include "gomoku/text/record_text.hpp"

namespace gomoku {
namespace {

/// On POSIX this leaves the bytes alone, so a name in no encoding at all gets through.
std::filesystem::path pathOf(const std::string& bytes) {
  return std::u8string(bytes.begin(), bytes.end());
}

}  // namespace

CommandLine::CommandLine(std::string program, const wxString& usage)
    : program_(std::move(program)), usage_(usage) {
  options_.allow_extras()->allow_windows_style_options(false)->option_defaults()->take_last();
  options_.set_version_flag("--version", "");
}

std::optional<int> CommandLine::parse(const std::vector<std::string>& arguments,
                                      InputFiles& source) {
  std::optional<std::string> rule;
  std::vector<std::string> files;
  options_.add_option("--rule", rule);
  options_.add_option("--encoding", source.encoding);
  options_.add_option("FILE", files)->take_all();
  try {
    options_.parse(std::vector(arguments.rbegin(), arguments.rend()));
  } catch (const CLI::CallForVersion&) {
    printLine(std::cout, program_ + " " GOMOKU_VERSION);
    return EXIT_SUCCESS;
  } catch (const CLI::CallForHelp&) {
    printLine(std::cout, usage_);
    return EXIT_SUCCESS;
  } catch (const CLI::ParseError&) {
    return refuseWord(arguments.back());  // An option without its value.
  }
  if (options_.remaining_size() > 0) {
    return refuseWord(options_.remaining().front());
  }
  source.rule = rule ? ruleWithKeyword(asciiLower(*rule)) : std::nullopt;
  if (rule && !source.rule) {
    return refuseWord("--rule=" + *rule);
  }
  try {
    decodeText({}, source.encoding);
  } catch (const RecordError& error) {
    return refuse(errorText(error));
  }
  std::ranges::transform(files, std::back_inserter(source.files), pathOf);
  return std::nullopt;
}

int CommandLine::refuse(const wxString& reason) const {
  printLine(std::cerr, program_ + ": " + reason + "\n" + usage_);
  return EXIT_FAILURE;
}

int CommandLine::refuseWord(const std::string& word) const {
  return refuse(wxString::Format(_("'%s' is not understood."), shown(pathOf(word))));
}

int CommandLine::finish(bool succeeded) const {
  if (!std::cout.flush()) {
    printLine(std::cerr, program_ + ": " + _("The output could not be written."));
    return EXIT_FAILURE;
  }
  return succeeded ? EXIT_SUCCESS : EXIT_FAILURE;
}

std::string ruleKeywords() {
  std::string rules;
  for (const Rule rule : allRules()) {
    rules += (rules.empty() ? "" : "|") + std::string(traitsOf(rule).keyword);
  }
  return rules;
}

}  // namespace gomoku
