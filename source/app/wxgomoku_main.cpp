#include <wx/app.h>
#include <wx/cmdline.h>
#include <wx/intl.h>
#include <wx/stdpaths.h>
#include <wx/utils.h>

#include <array>
#include <cstdlib>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "app/desktop_game.hpp"
#include "gomoku/platform/system.hpp"
#include "gomoku/platform/translation.hpp"

namespace gomoku {

class GomokuApp final : public wxApp {
 public:
  /// Runs before the toolkit opens the display, which --help and --version must not need.
  bool Initialize(int& count, wxChar** arguments) override {
    SetAppName("wxgomoku");
    os::prepareFileNames();
    useLanguage(systemLanguage());
    SetAppDisplayName(_("Gomoku"));
    readCommandLine(count, arguments);
    return wxApp::Initialize(count, arguments);
  }

#ifdef __WXOSX__
  /// Only after this does wxWidgets say, by one of the next two, whether the Finder sent a file.
  bool OnInit() override { return true; }

  void MacNewFile() override { start(); }

  /// As on the other systems, each file gets a window of its own beside the game in progress.
  void MacOpenFiles(const wxArrayString& paths) override {
    for (const wxString& path : paths) {
      if (!game_) {
        file_ = path;
        start();
        continue;
      }
      const std::wstring program = wxStandardPaths::Get().GetExecutablePath().ToStdWstring();
      const std::wstring file = path.ToStdWstring();
      wxExecute(std::array<const wchar_t*, 3>{program.c_str(), file.c_str(), nullptr}.data());
    }
  }
#else
  bool OnInit() override {
    start();
    return true;
  }
#endif

 private:
  void start() {
    if (!game_) {
      game_ = std::make_unique<DesktopGame>(file_);
    }
  }

  void readCommandLine(int count, wxChar** arguments) {
    wxCmdLineParser parser(count, arguments);
    parser.AddSwitch("h", "help");
    parser.AddLongSwitch("version");
    parser.AddParam("FILE", wxCMD_LINE_VAL_STRING, wxCMD_LINE_PARAM_OPTIONAL);
    const wxString usage =
        _("Usage: wxgomoku [--help] [--version] [FILE]\n"
          "Play five in a row. In the game, F1 gives the rules and keys.");
    if (parser.Parse(false) != 0) {
      finish(stderr, _("wxgomoku: these arguments are not understood.") + "\n" + usage, 2);
    }
    if (parser.Found("help")) {
      finish(stdout, usage, EXIT_SUCCESS);
    }
    if (parser.Found("version")) {
      finish(stdout, "wxgomoku " GOMOKU_VERSION, EXIT_SUCCESS);
    }
    if (parser.GetParamCount() > 0) {
      file_ = parser.GetParam();
    }
  }

  [[noreturn]] static void finish(FILE* stream, const wxString& text, int status) {
    std::fputs((text + "\n").utf8_str(), stream);
    std::fflush(stream);
    std::_Exit(status);
  }

  wxString file_;
  std::unique_ptr<DesktopGame> game_;
};

}  // namespace gomoku

wxIMPLEMENT_APP_NO_MAIN(gomoku::GomokuApp);

#ifdef __WXGTK__
// wxWidgets' own main garbles a file name that is not ASCII.
int main(int count, char** bytes) {
  gomoku::os::prepareFileNames();
  std::vector<std::wstring> words;
  std::vector<wchar_t*> arguments;
  words.reserve(count);
  for (const char* const word : std::span(bytes, count)) {
    arguments.push_back(words.emplace_back(wxString(word, *wxConvFileName).ToStdWstring()).data());
  }
  arguments.push_back(nullptr);
  wxDISABLE_DEBUG_SUPPORT();
  return wxEntry(count, arguments.data());
}
#else
wxIMPLEMENT_WXWIN_MAIN
#endif
