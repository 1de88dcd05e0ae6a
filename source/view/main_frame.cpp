#include "gomoku/view/main_frame.hpp"

#include <wx/app.h>
#include <wx/display.h>
#include <wx/intl.h>
#include <wx/sizer.h>

#include <algorithm>
#include <utility>

#include "gomoku/view/about_dialog.hpp"
#include "gomoku/view/commands.hpp"
#include "gomoku/view/controls.hpp"
#include "gomoku/view/help_dialog.hpp"
#include "gomoku/view/icons.hpp"
#include "gomoku/view/new_game_dialog.hpp"
#include "gomoku/view/preferences_page.hpp"

namespace gomoku {
namespace {

/// Escape has usually closed them already, unless something inside took the key.
void cancelModalDialogs() {
  for (wxWindow* window : wxTopLevelWindows) {
    if (auto* dialog = dynamic_cast<wxDialog*>(window); dialog != nullptr && dialog->IsModal()) {
      dialog->EndModal(wxID_CANCEL);
    }
  }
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
  SetMenuBar(createGameMenus());
  SetSizer(new wxBoxSizer(wxVERTICAL));
  GetSizer()->Add(game_, wxSizerFlags(1).Expand());
  fitMinimumSize();
  placement_ = std::make_unique<WindowPlacement>(*this, settings, firstClientSize());
  game_->board().focusCursor();

  Bind(wxEVT_MENU, &MainFrame::onCommandEvent, this);
  Bind(wxEVT_BUTTON, &MainFrame::onCommandEvent, this);
  Bind(wxEVT_ACTIVATE, [this](wxActivateEvent& event) {
    if (event.GetActive()) {
      controller_.reloadSettings();
      if (std::exchange(focusAwaited_, false) && cover_ == nullptr) {
        CallAfter([this] { game_->board().focusCursor(); });
      }
    }
    event.Skip();
  });
}

void MainFrame::onCommandDone(bool /*fresh*/) {
  if (controller_.preferences() != applied_) {
    applyPreferences();
  }
  if (const int size = controller_.game().board().size();
      std::exchange(fittedSize_, size) != size) {
    fitMinimumSize();
  }
  if (controller_.isCovered() && cover_ == nullptr) {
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
  const auto command = commandWithId(event.GetId());
  if (!command) {
    event.Skip();
    return;
  }
  // Quit gets through: under the cover it can only come from the system, as at log-out.
  if (!controller_.isCovered() || *command == Command::Quit) {
    run(*command);
  }
  if (cover_ == nullptr && *command != Command::Preferences) {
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
      if (const auto variant = askForNewGame(*this, controller_.game().position().variant())) {
        controller_.startGame(*variant);
      }
      return;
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
  if (controller_.isCovered() && cover_ == nullptr) {
    showCover();
  } else if (!controller_.isCovered() && cover_ != nullptr) {
    showGame();
  }
}

void MainFrame::showCover() {
  if (preferencesEditor_) {
    preferencesEditor_->Dismiss();
  }
  cancelModalDialogs();
  cover_ = new CoverPanel(*this);
  showIdentity();
  GetSizer()->Replace(game_, cover_);
  // The focus goes first: hiding the focused button would end all key handling.
  cover_->SetFocus();
  if (backstage_ == nullptr) {
    backstage_ = new wxFrame(this, wxID_ANY, wxString());
  }
  game_->Reparent(backstage_);
  replaceMenus(CoverPanel::createMenus());
  Layout();
}

void MainFrame::showGame() {
  showIdentity();
  game_->Reparent(this);
  GetSizer()->Replace(cover_, game_);
  replaceMenus(createGameMenus());
  Layout();
  // wxGTK shows a reparented window only when idle, too late for a key that is already waiting.
  game_->OnInternalIdle();
  game_->board().focusCursor();
  cover_->Hide();
  wxTheApp->ScheduleForDestruction(std::exchange(cover_, nullptr));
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
    game_->board().applyPreferences();
    return;
  }
  // The view holds no state, so a new one is the simplest way to translate every part of it.
  GameView* const previous = std::exchange(game_, new GameView(*this, controller_));
  GetSizer()->Replace(previous, game_);
  game_->board().focusCursor();
  focusAwaited_ = true;
  previous->Destroy();
  replaceMenus(createGameMenus());
  showIdentity();
  fitMinimumSize();
  Layout();
}

void MainFrame::fitMinimumSize() {
  game_->InvalidateBestSize();
  const wxSize least = GetSizer()->GetMinSize();
  SetMinClientSize(least);
  if (wxSize size = GetClientSize(); size.x < least.x || size.y < least.y) {
    size.IncTo(least);
    SetClientSize(size);
  }
}

wxSize MainFrame::firstClientSize() const {
  const int bars = GetSizer()->GetMinSize().y - game_->board().GetMinSize().y;
  const int screen = wxDisplay(this).GetClientArea().height;
  const int side = std::min(FromDIP(640), screen - bars - FromDIP(90));
  return {side + 2 * FromDIP(kGutter), side + bars};
}

}  // namespace gomoku
