#include <wx/app.h>
#include <wx/cmdline.h>
#include <wx/intl.h>
#include <wx/msgout.h>

#include <cstdlib>
#include <memory>

#include "gomoku/app/desktop_game.hpp"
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
    game_ = std::make_unique<DesktopGame>();
    return true;
  }

 private:
  static void readCommandLine(int count, wxChar** arguments) {
    wxCmdLineParser parser(count, arguments);
    parser.AddSwitch("h", "help");
    parser.AddLongSwitch("version");
    const wxString usage =
        _("Usage: wxgomoku [--help] [--version]\n"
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
  }

  [[noreturn]] static void finish(FILE* stream, const wxString& text, int status) {
    std::fputs((text + "\n").utf8_str(), stream);
    std::fflush(stream);
    std::_Exit(status);
  }

  std::unique_ptr<DesktopGame> game_;
};

}  // namespace
}  // namespace gomoku

wxIMPLEMENT_APP(gomoku::GomokuApp);
