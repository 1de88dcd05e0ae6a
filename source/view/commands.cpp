#include "gomoku/view/commands.hpp"

#include <wx/intl.h>

#include <algorithm>

#include "gomoku/view/command_table.hpp"
#include "gomoku/view/wording.hpp"

namespace gomoku {
namespace {

int idOfEntry(const CommandEntry& entry) {
  return entry.standardId != wxID_NONE ? entry.standardId
                                       : wxID_HIGHEST + 1 + static_cast<int>(entry.command);
}

wxAcceleratorEntry acceleratorOf(const CommandEntry& entry, const Shortcut& key) {
  return {key.modifiers, key.code, idOfEntry(entry)};
}

wxMenu* createMenu(CommandHome home) {
  auto* menu = new wxMenu;
  for (const CommandEntry& entry : commandTable()) {
    if (entry.home != home) {
      continue;
    }
    if (entry.startsGroup) {
      menu->AppendSeparator();
    }
    wxString label = wxGetTranslation(entry.label);
    if (!entry.keys.empty()) {
      label += "\t" + acceleratorOf(entry, entry.keys.front()).ToRawString();
    }
    menu->Append(idOfEntry(entry), label);
  }
  return menu;
}

wxString keyNamesOf(const CommandEntry& entry) {
  if (entry.keyNames != nullptr) {
    return wxGetTranslation(entry.keyNames);
  }
  wxString names;
  for (const Shortcut& key : entry.keys) {
    names = joined(names, acceleratorOf(entry, key).ToRawString());
  }
  return names;
}

}  // namespace

int idOf(Command command) {
  return idOfEntry(*std::ranges::find(commandTable(), command, &CommandEntry::command));
}

std::optional<Command> commandWithId(int id) {
  const auto entry = std::ranges::find(commandTable(), id, idOfEntry);
  return entry == commandTable().end() ? std::nullopt : std::optional(entry->command);
}

wxMenuBar* createGameMenus() {
  auto* bar = new wxMenuBar;
  bar->Append(createMenu(CommandHome::GameMenu), _("&Game"));
  bar->Append(createMenu(CommandHome::HelpMenu), _("&Help"));
  return bar;
}

wxAcceleratorTable acceleratorsFor(std::initializer_list<CommandHome> homes) {
  std::vector<wxAcceleratorEntry> entries;
  for (const CommandEntry& entry : commandTable()) {
    if (std::ranges::count(homes, entry.home) > 0) {
      for (const Shortcut& key : entry.keys) {
        entries.push_back(acceleratorOf(entry, key));
      }
    }
  }
  return {static_cast<int>(entries.size()), entries.data()};
}

std::vector<KeyHelp> keyHelp() {
  std::vector<KeyHelp> rows;
  for (const CommandEntry& entry : commandTable()) {
    if (const wxString keys = keyNamesOf(entry); entry.label != nullptr && !keys.empty()) {
      wxString action = wxStripMenuCodes(wxGetTranslation(entry.label), wxStrip_Menu);
      action.Replace("...", "");
      rows.push_back({keys, action});
    }
  }
  return rows;
}

}  // namespace gomoku
