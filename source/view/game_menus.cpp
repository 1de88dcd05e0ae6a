#include "view/game_menus.hpp"

#include <wx/control.h>
#include <wx/intl.h>

#include <algorithm>
#include <array>
#include <map>

#include "gomoku/text/history_text.hpp"
#include "view/accelerators.hpp"

namespace gomoku {
namespace {

struct MenuRow {
  CommandHome home;
  const char* title;
  /// A submenu stands in its parent where the first of its commands stands in the command table.
  std::optional<CommandHome> parent = std::nullopt;
};

constexpr std::array kMenus{
    MenuRow{CommandHome::GameMenu, wxTRANSLATE("&Game")},
    MenuRow{CommandHome::RecentMenu, wxTRANSLATE("Open r&ecent"), CommandHome::GameMenu},
    MenuRow{CommandHome::PaperMenu, wxTRANSLATE("&Print and export"), CommandHome::GameMenu},
    MenuRow{CommandHome::EditMenu, wxTRANSLATE("&Edit")},
    MenuRow{CommandHome::BoardMenu, wxTRANSLATE("&Board")},
    MenuRow{CommandHome::ViewMenu, wxTRANSLATE("&View"), CommandHome::BoardMenu},
    MenuRow{CommandHome::LearnMenu, wxTRANSLATE("&Learn")},
    MenuRow{CommandHome::ProgressMenu, wxTRANSLATE("Your pro&gress"), CommandHome::LearnMenu},
    MenuRow{CommandHome::StudyMenu, wxTRANSLATE("&Study")},
    MenuRow{CommandHome::GoToMenu, wxTRANSLATE("&Go to"), CommandHome::StudyMenu},
    MenuRow{CommandHome::ToolMenu, wxTRANSLATE("&Tool"), CommandHome::StudyMenu},
    MenuRow{CommandHome::RecordMenu, wxTRANSLATE("Change the &record"), CommandHome::StudyMenu},
    MenuRow{CommandHome::HelpMenu, wxTRANSLATE("&Help")},
};

}  // namespace

GameMenus::GameMenus(const Display& display, const CommandInput& commands)
    : display_(display),
      commands_(commands),
      subscription_(display.commandDone().subscribe([this] { update(); })) {
  std::map<CommandHome, wxMenu*> menus;
  for (const MenuRow& menu : kMenus) {
    menus[menu.home] = new wxMenu;
  }
  for (const CommandRow& row : commandTable()) {
    const auto* const home = std::ranges::find(kMenus, row.home, &MenuRow::home);
    if (home == kMenus.end()) {
      continue;
    }
    wxMenu& menu = *menus[row.home];
    if (home->parent && menu.GetMenuItemCount() == 0) {
      menus[*home->parent]->AppendSubMenu(&menu, wxGetTranslation(home->title));
    }
    if (row.startsGroup) {
      menu.AppendSeparator();
    }
    menu.Append(idOf(row.command), menuLabelOf(row), wxString(),
                row.checked != nullptr ? wxITEM_CHECK : wxITEM_NORMAL);
  }
  for (const MenuRow& menu : kMenus) {
    if (!menu.parent) {
      Append(menus[menu.home], wxGetTranslation(menu.title));
    }
  }
  recent_ = menus[CommandHome::RecentMenu];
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
