#include "gomoku/view/main_frame.hpp"

#include <wx/app.h>
#include <wx/dnd.h>
#include <wx/filename.h>
#include <wx/intl.h>
#include <wx/sizer.h>
#include <wx/textctrl.h>
#include <wx/tglbtn.h>

#include <utility>

#include "view/accelerators.hpp"
#include "view/cover/cover_panel.hpp"
#include "view/dialogs/preferences_dialog.hpp"
#include "view/frame_fitter.hpp"
#include "view/game_menus.hpp"
#include "view/icons.hpp"
#include "view/key_layouts.hpp"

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

/// On macOS the menus get every key first, and a text that has the focus expects these two.
bool undoesInFocusedText(Command command) {
  auto* const text = dynamic_cast<wxTextCtrl*>(wxWindow::FindFocus());
  const bool hasOwnUndo = native::keyStyle() == KeyStyle::Mac;
  if (text == nullptr || !hasOwnUndo || (command != Command::Undo && command != Command::Redo)) {
    return false;
  }
  if (command == Command::Undo) {
    text->Undo();
  } else {
    text->Redo();
  }
  // Cocoa does not always report it.
  wxTextCtrl::SendTextUpdatedEvent(text);
  return true;
}

}  // namespace

MainFrame::MainFrame(const ViewLinks& links, SettingsStore& settings)
    : wxFrame(nullptr, wxID_ANY, _("Gomoku")),
      links_(links),
      display_(links.display),
      game_(createGameView()),
      applied_(display_.preferences()),
      fitter_(std::make_unique<FrameFitter>(*this, *game_)),
      keyWatch_(native::watchKeys([this](KeyStroke stroke) { links_.frame.watchKey(stroke); })),
      subscription_(display_.commandDone().subscribe([this] { onCommandDone(); })) {
  showIdentity();
  replaceMenus(new GameMenus(display_, links_.commands));
  SetAcceleratorTable(acceleratorsFor(KeyScope::Window));
  SetDropTarget(new RecordDropTarget(*this));
  SetSizer(new wxBoxSizer(wxVERTICAL));
  GetSizer()->Add(game_, wxSizerFlags(1).Expand());
  placement_ = std::make_unique<WindowPlacement>(*this, settings, fitter_->firstClientSize(*game_));
  fitter_->fit(*game_);
  game_->board().focusCursor();

  Bind(wxEVT_MENU, &MainFrame::onCommandEvent, this);
  Bind(wxEVT_BUTTON, &MainFrame::onCommandEvent, this);
  Bind(wxEVT_TOGGLEBUTTON, &MainFrame::onCommandEvent, this);
  Bind(wxEVT_CHAR_HOOK,
       [this](wxKeyEvent& event) { event.Skip(!takeForeignKey(event, game_->board())); });
  Bind(wxEVT_CLOSE_WINDOW, &MainFrame::onClose, this);
  Bind(wxEVT_ACTIVATE, [this](wxActivateEvent& event) {
    if (event.GetActive()) {
      links_.frame.reloadSettings();
      if (std::exchange(focusAwaited_, false) && !cover_.isUp()) {
        CallAfter([this] { game_->board().focusCursor(); });
      }
    }
    event.Skip();
  });
}

MainFrame::~MainFrame() = default;

GameView* MainFrame::createGameView() {
  return new GameView(*this, links_, [this] { fitter_->fit(*game_); });
}

void MainFrame::openSoon(const wxString& path) {
  CallAfter(
      [this, path] { links_.frame.openFile(wxFileName(path).GetAbsolutePath().utf8_string()); });
}

void MainFrame::showPreferences() {
  game_->board().focusCursor();
  if (preferences_ == nullptr || !preferences_->IsShown()) {
    preferences_ = createPreferencesDialog(*this, display_, links_.preferences);
  }
  preferences_->Show();
  preferences_->Raise();
}

void MainFrame::onClose(wxCloseEvent& event) {
  if (links_.frame.close(event.CanVeto())) {
    event.Skip();
  } else {
    event.Veto();
  }
}

void MainFrame::onCommandDone() {
  applyPreferences();
  followCover();
}

void MainFrame::followCover() {
  if (display_.isCovered() && !cover_.isUp()) {
    // The key that asked for this is still on its way, perhaps to a menu that it will close.
    CallAfter(&MainFrame::syncCover);
  } else {
    // At once, so that the very next key reaches the board.
    syncCover();
  }
}

void MainFrame::onCommandEvent(wxCommandEvent& event) {
  if (const auto character = characterWithId(event.GetId())) {
    links_.board.type(*character);
    return;
  }
  if (const auto index = GameMenus::recentFileWithId(event.GetId());
      index && *index < display_.recentFiles().size()) {
    return openSoon(wxString::FromUTF8(display_.recentFiles()[*index]));
  }
  const auto command = commandWithId(event.GetId());
  if (!command) {
    event.Skip();
    return;
  }
  if (undoesInFocusedText(*command)) {
    return;
  }
  // Under the cover it can only come from the system, as at log-out.
  if (display_.isCovered() && *command == Command::Quit) {
    Close();
  }
  links_.commands.execute(*command);
  const Focus focus = rowOf(*command).focus;
  const bool stays =
      focus == Focus::SetByCommand || (focus == Focus::StaysInPane && game_->paneHasKeyboard());
  if (!cover_.isUp() && !stays) {
    game_->board().focusCursor();
  }
}

void MainFrame::syncCover() {
  if (display_.isCovered() == cover_.isUp()) {
    return;
  }
  showIdentity();
  if (display_.isCovered()) {
    if (preferences_ != nullptr) {
      preferences_->Close();
    }
    cover_.raise(*game_);
    replaceMenus(CoverPanel::createMenus());
  } else {
    replaceMenus(new GameMenus(display_, links_.commands));
    cover_.lower(*game_, [this] { game_->board().focusCursor(); });
  }
}

void MainFrame::replaceMenus(wxMenuBar* menus) {
  wxMenuBar* const previous = GetMenuBar();
  native::labelSystemMenus(*menus, display_.isCovered() ? _("Budget") : _("Gomoku"));
  SetMenuBar(menus);
  if (previous != nullptr) {
    wxTheApp->ScheduleForDestruction(previous);
  }
}

void MainFrame::showIdentity() {
  const bool disguised = display_.isCovered() && applied_.coverDisguisesTitle;
  SetTitle(disguised ? _("Budget") : _("Gomoku"));
  SetIcons(windowIcons(disguised ? spreadsheetIcon(32) : gameIcon(32)));
}

void MainFrame::applyPreferences() {
  if (applied_ == display_.preferences()) {
    return;
  }
  const Preferences before = std::exchange(applied_, display_.preferences());
  if (applied_.language == before.language) {
    game_->applyPreferences();
    return;
  }
  // The view holds no state, so a new one is the simplest way to translate every part of it.
  GameView* const previous = std::exchange(game_, createGameView());
  GetSizer()->Replace(previous, game_);
  game_->board().focusCursor();
  focusAwaited_ = true;
  previous->Destroy();
  replaceMenus(new GameMenus(display_, links_.commands));
  showIdentity();
  fitter_->fit(*game_);
  Layout();
}

}  // namespace gomoku
