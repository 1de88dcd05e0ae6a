#include <wx/init.h>
#include <wx/intl.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iostream>

#include "gomoku/phrases/record_phrases.hpp"
#include "gomoku/platform/charsets.hpp"
#include "gomoku/platform/system.hpp"
#include "gomoku/platform/translation.hpp"

namespace gomoku {
namespace {

namespace fs = std::filesystem;

enum class Output : std::uint8_t { Sgf, Psq, MoveList, Summary };

struct Request {
  std::optional<Output> output;
  std::optional<Rule> rule;
  std::vector<fs::path> files;
};

wxString usageText() {
  return _(
      "Usage: wxgomoku-convert [--rule freestyle|standard|renju] --to sgf|psq|pos|summary FILE...\n"
      "Convert Gomoku records and write them to standard output. The FILE - is standard input.");
}

void printLine(std::ostream& stream, const wxString& text) {
  stream << text.utf8_string() + "\n";
}

/// For messages only. A name may be in no encoding at all, or hold a terminal's escapes.
wxString shown(const fs::path& name) {
#ifdef _WIN32
  wxString text(name.native());
#else
  wxString text = wxString::FromUTF8(name.native());
  text = text.empty() ? wxString::From8BitData(name.c_str()) : text;
#endif
  for (wxUniCharRef character : text) {
    const auto code = wxUniChar(character).GetValue();
    if (code < ' ' || (code >= 0x7F && code < 0xA0)) {
      character = '?';
    }
  }
  return text;
}

std::optional<Output> outputCalled(const wxString& name) {
  const std::array<wxString, 4> names{"sgf", "psq", "pos", "summary"};
  const auto index =
      static_cast<std::size_t>(std::find(names.begin(), names.end(), name.Lower()) - names.begin());
  return index < names.size() ? std::optional(static_cast<Output>(index)) : std::nullopt;
}

/// Fills `request`, or returns the status to exit with. wxCmdLineParser would lose the file names
/// that are not valid in the locale's encoding.
std::optional<int> readArguments(const std::vector<fs::path>& arguments, Request& request) {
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

/// Stops just past the limit, since a pipe or a device may never end.
std::optional<std::string> readAll(std::istream& stream) {
  std::string bytes;
  std::vector<char> block(std::size_t{1} << 16);
  while (stream && bytes.size() <= kMaxRecordBytes) {
    stream.read(block.data(), static_cast<std::streamsize>(block.size()));
    bytes.append(block.data(), static_cast<std::size_t>(stream.gcount()));
  }
  return stream.eof() || stream.good() ? std::optional(std::move(bytes)) : std::nullopt;
}

std::optional<std::string> readInput(const fs::path& name) {
  if (name == "-") {
    return readAll(std::cin);
  }
  std::ifstream file(name, std::ios::binary);
  return readAll(file);
}

wxString unreadableText(const fs::path& name) {
  std::error_code ignored;
  const fs::file_type type = fs::status(name, ignored).type();
  if (type == fs::file_type::not_found) {
    return _("There is no such file.");
  }
  return type == fs::file_type::directory ? _("This is a folder, not a file.")
                                          : _("The file cannot be read. Check its permissions.");
}

std::string summaryOf(const Position& position) {
  constexpr std::array<std::string_view, 4> kOutcomeWords{"unfinished", "black", "white", "draw"};
  const auto [rule, size] = position.variant();
  std::vector<Point> points =
      rule == Rule::Renju ? forbiddenPoints(position.board()) : std::vector<Point>();
  std::sort(points.begin(), points.end());
  std::string forbidden;
  for (const Point point : points) {
    forbidden += (forbidden.empty() ? "" : " ") + writeMoveList({point});
  }
  return std::string(ruleKeyword(rule)) + "\t" + std::to_string(size) + "\t" +
         std::to_string(position.moveCount()) + "\t" +
         std::string(kOutcomeWords[static_cast<std::size_t>(position.outcome())]) + "\t" +
         (forbidden.empty() ? "-" : forbidden) + "\n";
}

std::string converted(const GameTree& game, const Position& last, Output output) {
  switch (output) {
    case Output::Sgf:
      return writeSgf(game);
    case Output::Psq:
      return writePsq(game.variant().size, last.moves());
    case Output::MoveList:
      return writeMoveList(last.moves()) + "\n";
    case Output::Summary:
      break;
  }
  return summaryOf(last);
}

void printRecord(const Record& record, Output output, const wxString& prefix) {
  for (std::size_t index = 0; index < record.games.size(); ++index) {
    const auto remark = [&](const wxString& text) {
      printLine(std::cerr, prefix + (record.games.size() == 1
                                         ? text
                                         : wxString::Format(_("Game %d: %s"),
                                                            static_cast<int>(index + 1), text)));
    };
    const GameTree& game = record.games[index];
    const auto [last, stop] = replayMainLine(game, game.variant());
    std::cout << converted(game, last, output);
    if (record.ruleGuessed[index]) {
      remark(guessedRuleText(game.variant().rule));
    }
    if (stop) {
      remark(stopText(*stop));
    }
    if (output == Output::Psq || output == Output::MoveList) {
      const auto losses =
          lossesIn(output == Output::Psq ? RecordFormat::Psq : RecordFormat::MoveList, game, false);
      if (!losses.empty()) {
        remark(wxString::Format(_("This format leaves out %s."), lossesText(losses)));
      }
    }
  }
}

bool convertFile(const fs::path& name, const Request& request) {
  const wxString prefix = shown(name) + ": ";
  const auto bytes = readInput(name);
  if (!bytes) {
    printLine(std::cerr, prefix + unreadableText(name));
    return false;
  }
  try {
    printRecord(readRecord(*bytes, transcodeToUtf8, request.rule), *request.output, prefix);
    return true;
  } catch (const RecordError& error) {
    printLine(std::cerr, prefix + errorText(error));
    return false;
  }
}

int runConverter(const std::vector<fs::path>& arguments) {
  const wxInitializer wxBase;
  os::prepareFileNames();
  useLanguage(systemLanguage());
  Request request;
  if (const auto status = readArguments(arguments, request)) {
    return *status;
  }
  bool succeeded = true;
  for (const fs::path& name : request.files) {
    succeeded = convertFile(name, request) && succeeded;
  }
  if (!std::cout.flush()) {
    printLine(std::cerr, "wxgomoku-convert: " + _("The output could not be written."));
    return EXIT_FAILURE;
  }
  return succeeded ? EXIT_SUCCESS : EXIT_FAILURE;
}

}  // namespace
}  // namespace gomoku

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>

// Only wmain is given the names that the system's code page cannot hold.
extern "C" int wmain(int count, wchar_t** arguments) {
  _setmode(_fileno(stdin), _O_BINARY);
  _setmode(_fileno(stdout), _O_BINARY);
  return gomoku::runConverter({arguments + 1, arguments + count});
}
#else
int main(int count, char** arguments) {
  return gomoku::runConverter({arguments + 1, arguments + count});
}
#endif
