#include <wx/app.h>
#include <wx/cmdline.h>
#include <wx/intl.h>
#include <wx/msgout.h>

#include <cstdlib>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "app/desktop_game.hpp"
#include "gomoku/platform/system.hpp"
#include "gomoku/platform/translation.hpp"

namespace gomoku {
namespace {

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

  bool OnInit() override {
    game_ = std::make_unique<DesktopGame>(file_);
    return true;
  }

#ifdef __WXOSX__
  void MacOpenFiles(const wxArrayString& paths) override { game_->frame().openSoon(paths.front()); }
#endif

 private:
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

}  // namespace
}  // namespace gomoku

#ifdef __WXGTK__
wxIMPLEMENT_APP_NO_MAIN(gomoku::GomokuApp);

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
wxIMPLEMENT_APP(gomoku::GomokuApp);
#endif
