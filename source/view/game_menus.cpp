#include "view/game_menus.hpp"

#include <wx/control.h>
#include <wx/intl.h>

#include "gomoku/text/history_text.hpp"
#include "view/command_table.hpp"

namespace gomoku {
namespace {

void appendCommands(wxMenu& menu, CommandHome home, wxMenu* recent) {
  for (const CommandEntry& entry : commandTable()) {
    if (entry.home != home) {
      continue;
    }
    if (entry.startsGroup) {
      menu.AppendSeparator();
    }
    menu.Append(idOf(entry.command), menuLabelOf(entry), wxString(),
                entry.command == Command::ToggleMoveList ? wxITEM_CHECK : wxITEM_NORMAL);
    if (entry.command == Command::Open) {
      menu.AppendSubMenu(recent, _("Open r&ecent"));
    }
  }
}

}  // namespace

GameMenus::GameMenus(const Controller& controller)
    : controller_(controller), subscription_(controller.notices().subscribe(*this)) {
  using enum CommandHome;
  for (const auto& [home, title] : {std::pair{GameMenu, _("&Game")},
                                    {EditMenu, _("&Edit")},
                                    {BoardMenu, _("&Board")},
                                    {ReviewMenu, _("&Review")},
                                    {HelpMenu, _("&Help")}}) {
    auto* menu = new wxMenu;
    appendCommands(*menu, home, recent_);
    Append(menu, title);
  }
  listRecentFiles();
  Check(idOf(Command::ToggleMoveList), controller_.preferences().moveList);
}

std::optional<std::size_t> GameMenus::recentFileWithId(int id) {
  return id >= wxID_FILE1 && id <= wxID_FILE9 ? std::optional<std::size_t>(id - wxID_FILE1)
                                              : std::nullopt;
}

void GameMenus::onCommandDone(bool /*fresh*/) {
  if (controller_.documents().recentFiles() != listed_) {
    // Later, since one of the items may be handling this very command.
    CallAfter(&GameMenus::listRecentFiles);
  }
  if (const int id = idOf(Command::ToggleMoveList);
      IsChecked(id) != controller_.preferences().moveList) {
    Check(id, controller_.preferences().moveList);
  }
}

void GameMenus::listRecentFiles() {
  while (recent_->GetMenuItemCount() > 0) {
    recent_->Destroy(recent_->FindItemByPosition(0));
  }
  listed_ = controller_.documents().recentFiles();
  int number = 0;
  for (const std::string& path : listed_) {
    recent_->Append(wxID_FILE1 + number,
                    wxString::Format("&%d  %s", number + 1,
                                     wxControl::EscapeMnemonics(fileAndFolderText(path))));
    ++number;
  }
  if (!listed_.empty()) {
    recent_->AppendSeparator();
  }
  appendCommands(*recent_, CommandHome::RecentMenu, nullptr);
  recent_->Enable(idOf(Command::ClearRecentFiles), !listed_.empty());
}

}  // namespace gomoku
