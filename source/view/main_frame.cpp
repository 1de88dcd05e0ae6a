#include "gomoku/view/main_frame.hpp"

#include <wx/app.h>
#include <wx/display.h>
#include <wx/dnd.h>
#include <wx/intl.h>
#include <wx/sizer.h>

#include <algorithm>
#include <utility>

#include "view/commands.hpp"
#include "view/controls.hpp"
#include "view/dialogs/about_dialog.hpp"
#include "view/dialogs/help_dialog.hpp"
#include "view/dialogs/new_game_dialog.hpp"
#include "view/dialogs/preferences_page.hpp"
#include "view/game_menus.hpp"
#include "view/icons.hpp"

namespace gomoku {
namespace {

class RecordDropTarget final : public wxFileDropTarget {
 public:
  explicit RecordDropTarget(MainFrame& frame) : frame_(frame) {}

  bool OnDropFiles(wxCoord /*x*/, wxCoord /*y*/, const wxArrayString& paths) override {
    if (!paths.empty()) {
      frame_.openSoon(paths.front());
    }
    return !paths.empty();
  }

 private:
  MainFrame& frame_;
};

/// After these the player who was in the move list or the comment wants to stay there.
bool keepsKeyboard(Command command) {
  using enum Command;
  return std::ranges::count(std::array{Undo, Redo, StepBack, StepForward, StepToStart, StepToEnd,
                                       PreviousVariation, NextVariation, Save},
                            command) > 0;
}

}  // namespace

MainFrame::MainFrame(Controller& controller, SettingsStore& settings)
    : wxFrame(nullptr, wxID_ANY, _("Gomoku")),
      controller_(controller),
      game_(new GameView(*this, controller)),
      applied_(controller.preferences()),
      fittedSize_(controller.game().board().size()),
      keyWatch_(native::watchKeys([this](KeyStroke stroke) { controller_.watchKey(stroke); })),
      subscription_(controller.notices().subscribe(*this)) {
  showIdentity();
  SetMenuBar(new GameMenus(controller));
  SetAcceleratorTable(secondaryAccelerators());
  SetDropTarget(new RecordDropTarget(*this));
  SetSizer(new wxBoxSizer(wxVERTICAL));
  GetSizer()->Add(game_, wxSizerFlags(1).Expand());
  fitMinimumSize(GetClientSize());
  placement_ = std::make_unique<WindowPlacement>(*this, settings, firstClientSize());
  game_->board().focusCursor();

  Bind(wxEVT_MENU, &MainFrame::onCommandEvent, this);
  Bind(wxEVT_BUTTON, &MainFrame::onCommandEvent, this);
  Bind(wxEVT_CLOSE_WINDOW, &MainFrame::onClose, this);
  Bind(wxEVT_ACTIVATE, [this](wxActivateEvent& event) {
    if (event.GetActive()) {
      controller_.reloadSettings();
      if (std::exchange(focusAwaited_, false) && !cover_.isUp()) {
        CallAfter([this] { game_->board().focusCursor(); });
      }
    }
    event.Skip();
  });
}

void MainFrame::openSoon(const wxString& path) {
  CallAfter([this, path] {
    if (!controller_.isCovered()) {
      files_.open(path);
    }
  });
}

void MainFrame::onClose(wxCloseEvent& event) {
  // Under the cover the question would give the game away, so the window stays instead.
  if (event.CanVeto() && controller_.hasUnsavedEdits() &&
      (controller_.isCovered() || !files_.mayLeaveGame())) {
    event.Veto();
  } else {
    event.Skip();
  }
}

void MainFrame::onCommandDone(bool /*fresh*/) {
  if (controller_.preferences() != applied_) {
    applyPreferences();
  }
  if (const int size = controller_.game().board().size();
      std::exchange(fittedSize_, size) != size) {
    fitMinimumSize(GetClientSize());
  }
  if (controller_.isCovered() && !cover_.isUp()) {
    // The key that asked for this is still on its way, perhaps to a menu that it will close.
    CallAfter(&MainFrame::syncCover);
  } else {
    // At once, so that the very next key reaches the board.
    syncCover();
  }
}

void MainFrame::onCommandEvent(wxCommandEvent& event) {
  if (const auto character = characterWithId(event.GetId())) {
    controller_.type(*character);
    return;
  }
  if (const auto index = GameMenus::recentFileWithId(event.GetId());
      index && *index < controller_.documents().recentFiles().size()) {
    return openSoon(wxString::FromUTF8(controller_.documents().recentFiles()[*index]));
  }
  const auto command = commandWithId(event.GetId());
  if (!command) {
    event.Skip();
    return;
  }
  // Quit gets through: under the cover it can only come from the system, as at log-out.
  if (!controller_.isCovered() || *command == Command::Quit) {
    run(*command);
  }
  const bool stays = *command == Command::Preferences || *command == Command::EditComment ||
                     (keepsKeyboard(*command) && game_->reviewHasKeyboard());
  if (!cover_.isUp() && !stays) {
    game_->board().focusCursor();
  }
}

void MainFrame::run(Command command) {
  switch (command) {
    case Command::Help:
      return showHelp(*this);
    case Command::Preferences:
      game_->board().focusCursor();
      if (!preferencesEditor_) {
        preferencesEditor_ = createPreferencesEditor(controller_);
      }
      return preferencesEditor_->Show(this);
    case Command::NewGame:
      if (const auto choice = askForNewGame(*this, controller_); choice && files_.mayLeaveGame()) {
        controller_.startGame(choice->variant, choice->opponent);
      }
      return;
    case Command::Restart:
      if (files_.mayLeaveGame()) {
        controller_.execute(command);
      }
      return;
    case Command::Open:
      return files_.open();
    case Command::Save:
      files_.save();
      return;
    case Command::SaveAs:
      files_.saveAs();
      return;
    case Command::ExportPicture:
      return files_.exportPicture();
    case Command::Copy:
      return files_.copy(controller_.documents().shortestText());
    case Command::CopySgf:
      return files_.copy(writeSgf(controller_.game().timeline().tree()));
    case Command::Paste:
      return files_.paste();
    case Command::EditComment:
      if (game_->review() == nullptr) {
        controller_.execute(Command::ToggleMoveList);
      }
      return game_->review()->focusComment();
    case Command::About:
      return showAbout(*this);
    case Command::Quit:
      Close();
      return;
    case Command::ResetBest:
      if (!confirm(*this, _("Reset the best result?"), _("This cannot be undone."), _("Reset"))) {
        return;
      }
      [[fallthrough]];
    default:
      controller_.execute(command);
  }
}

void MainFrame::syncCover() {
  if (controller_.isCovered() == cover_.isUp()) {
    return;
  }
  showIdentity();
  if (controller_.isCovered()) {
    if (preferencesEditor_) {
      preferencesEditor_->Dismiss();
    }
    cover_.raise(*game_);
    replaceMenus(CoverPanel::createMenus());
  } else {
    replaceMenus(new GameMenus(controller_));
    cover_.lower(*game_, [this] { game_->board().focusCursor(); });
  }
}

void MainFrame::replaceMenus(wxMenuBar* menus) {
  wxMenuBar* const previous = GetMenuBar();
  SetMenuBar(menus);
  wxTheApp->ScheduleForDestruction(previous);
}

void MainFrame::showIdentity() {
  const bool disguised = controller_.isCovered() && applied_.coverDisguisesTitle;
  SetTitle(disguised ? _("Budget") : _("Gomoku"));
  SetIcons(windowIcons(disguised ? spreadsheetIcon(32) : gameIcon(32)));
}

void MainFrame::applyPreferences() {
  const Preferences before = std::exchange(applied_, controller_.preferences());
  if (applied_.language == before.language) {
    const int reviewWidth = game_->reviewWidth();
    const wxSize size = GetClientSize();
    game_->applyPreferences();
    if (applied_.moveList != before.moveList) {
      // The board keeps its size, and the window makes room.
      fitMinimumSize(size + wxSize(game_->reviewWidth() - reviewWidth, 0));
      game_->Layout();
    }
    return;
  }
  // The view holds no state, so a new one is the simplest way to translate every part of it.
  GameView* const previous = std::exchange(game_, new GameView(*this, controller_));
  GetSizer()->Replace(previous, game_);
  game_->board().focusCursor();
  focusAwaited_ = true;
  previous->Destroy();
  replaceMenus(new GameMenus(controller_));
  showIdentity();
  fitMinimumSize(GetClientSize());
  Layout();
}

void MainFrame::fitMinimumSize(wxSize wanted) {
  game_->InvalidateBestSize();
  const wxSize least = GetSizer()->GetMinSize();
  SetMinClientSize(least);
  wanted.x = std::min(wanted.x, std::max(GetClientSize().x, wxDisplay(this).GetClientArea().width));
  wanted.IncTo(least);
  if (wanted != GetClientSize() && !IsMaximized()) {
    SetClientSize(wanted);
  }
}

wxSize MainFrame::firstClientSize() const {
  const int bars = GetSizer()->GetMinSize().y - game_->board().GetMinSize().y;
  const int screen = wxDisplay(this).GetClientArea().height;
  const int side = std::min(FromDIP(640), screen - bars - FromDIP(90));
  return {side + 2 * FromDIP(kGutter) + game_->reviewWidth(), side + bars};
}

}  // namespace gomoku
