#include <wx/init.h>
#include <wx/intl.h>

#include <cstdio>
#include <cstdlib>
#include <iostream>

#include "app/convert/arguments.hpp"
#include "app/convert/input.hpp"
#include "app/convert/output.hpp"
#include "app/convert/terminal.hpp"
#include "gomoku/platform/decoding.hpp"
#include "gomoku/platform/system.hpp"
#include "gomoku/platform/translation.hpp"
#include "gomoku/text/record_text.hpp"

namespace gomoku {
namespace {

namespace fs = std::filesystem;

bool convertFile(const fs::path& name, const Request& request) {
  const wxString prefix = shown(name) + ": ";
  auto bytes = readInput(name);
  if (!bytes) {
    printLine(std::cerr, prefix + unreadableText(name));
    return false;
  }
  try {
    return printRecord(Record(decodeText(std::move(*bytes), request.encoding)), request, prefix);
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
