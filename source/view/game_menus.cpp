#include "view/game_menus.hpp"

#include <wx/control.h>
#include <wx/intl.h>

#include "gomoku/text/history_text.hpp"
#include "view/accelerators.hpp"

namespace gomoku {
namespace {

void appendCommands(wxMenu& menu, CommandHome home, wxMenu* recent) {
  for (const CommandRow& row : commandTable()) {
    if (row.home != home) {
      continue;
    }
    if (row.startsGroup) {
      menu.AppendSeparator();
    }
    menu.Append(idOf(row.command), menuLabelOf(row), wxString(),
                row.checked != nullptr ? wxITEM_CHECK : wxITEM_NORMAL);
    if (row.command == Command::Open) {
      menu.AppendSubMenu(recent, _("Open r&ecent"));
    } else if (row.command == Command::EditComment) {
      menu.AppendSeparator();
      for (const auto& [part, title] : {std::pair{CommandHome::CoachMenu, _("Co&ach")},
                                        {CommandHome::StudyMenu, _("St&udy")},
                                        {CommandHome::PaperMenu, _("Pr&int and export")}}) {
        auto* submenu = new wxMenu;
        appendCommands(*submenu, part, nullptr);
        menu.AppendSubMenu(submenu, title);
      }
    }
  }
}

}  // namespace

GameMenus::GameMenus(const Display& display, const CommandInput& commands)
    : display_(display),
      commands_(commands),
      subscription_(display.commandDone().subscribe([this] { update(); })) {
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
  appendCommands(*recent_, RecentMenu, nullptr);
  listRecentFiles();
  update();
}

std::optional<std::size_t> GameMenus::recentFileWithId(int id) {
  return id >= wxID_FILE1 && id <= wxID_FILE9 ? std::optional<std::size_t>(id - wxID_FILE1)
                                              : std::nullopt;
}

void GameMenus::update() {
  if (display_.recentFiles() != listed_) {
    // Later, since one of the items may be handling this very command.
    CallAfter(&GameMenus::listRecentFiles);
  }
  for (const CommandRow& row : commandTable()) {
    wxMenuItem* const item =
        row.enabled != nullptr || row.checked != nullptr ? FindItem(idOf(row.command)) : nullptr;
    if (item != nullptr && item->IsEnabled() != commands_.isEnabled(row.command)) {
      item->Enable(!item->IsEnabled());
    }
    if (item != nullptr && row.checked != nullptr &&
        item->IsChecked() != commands_.isChecked(row.command)) {
      item->Toggle();
    }
  }
}

void GameMenus::listRecentFiles() {
  while (!commandWithId(recent_->FindItemByPosition(0)->GetId())) {
    recent_->Destroy(recent_->FindItemByPosition(0));
  }
  listed_ = display_.recentFiles();
  int number = 0;
  for (const std::string& path : listed_) {
    recent_->Insert(number, wxID_FILE1 + number,
                    wxString::Format("&%d  %s", number + 1,
                                     wxControl::EscapeMnemonics(fileAndFolderText(path))));
    ++number;
  }
  if (!listed_.empty()) {
    recent_->InsertSeparator(number);
  }
}

}  // namespace gomoku
