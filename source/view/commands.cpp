#include "view/commands.hpp"

#include <wx/intl.h>
#include <wx/utils.h>

#include <algorithm>

#include "gomoku/text/game_text.hpp"
#include "view/command_table.hpp"

namespace gomoku {
namespace {

constexpr int kFirstCharacterId = wxID_HIGHEST + 1000;

/// Accelerators and not text input, so that an input method has no say in them.
void addCoordinateKeys(std::vector<wxAcceleratorEntry>& entries) {
  for (int letter = 'A'; letter <= 'Z'; ++letter) {
    entries.emplace_back(wxACCEL_NORMAL, letter, kFirstCharacterId + letter);
    entries.emplace_back(wxACCEL_SHIFT, letter, kFirstCharacterId + letter);
  }
  for (int digit = '0'; digit <= '9'; ++digit) {
    entries.emplace_back(wxACCEL_NORMAL, digit, kFirstCharacterId + digit);
    entries.emplace_back(wxACCEL_NORMAL, WXK_NUMPAD0 + digit - '0', kFirstCharacterId + digit);
  }
}

int idOfEntry(const CommandEntry& entry) {
  return entry.standardId != wxID_NONE ? entry.standardId
                                       : wxID_HIGHEST + 1 + static_cast<int>(entry.command);
}

wxAcceleratorEntry acceleratorOf(const CommandEntry& entry, const Shortcut& key) {
  return {key.modifiers, key.code, idOfEntry(entry)};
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

std::optional<char> characterWithId(int id) {
  const int character = id - kFirstCharacterId;
  return character >= '0' && character <= 'Z' ? std::optional(static_cast<char>(character))
                                              : std::nullopt;
}

wxString menuLabelOf(const CommandEntry& entry) {
  const wxString label = wxGetTranslation(entry.label);
  return entry.keys.empty() ? label
                            : label + "\t" + acceleratorOf(entry, entry.keys.front()).ToRawString();
}

wxAcceleratorTable secondaryAccelerators() {
  std::vector<wxAcceleratorEntry> entries;
  for (const CommandEntry& entry : commandTable()) {
    if (entry.home != CommandHome::Cursor && entry.home != CommandHome::Board) {
      for (std::size_t key = 1; key < entry.keys.size(); ++key) {
        entries.push_back(acceleratorOf(entry, entry.keys[key]));
      }
    }
  }
  return {static_cast<int>(entries.size()), entries.data()};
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
  if (std::ranges::count(homes, CommandHome::Board) > 0) {
    addCoordinateKeys(entries);
  }
  return {static_cast<int>(entries.size()), entries.data()};
}

std::vector<KeyHelp> keyHelp() {
  std::vector<KeyHelp> rows;
  for (const CommandEntry& entry : commandTable()) {
    if (const wxString keys = keyNamesOf(entry); entry.label != nullptr && !keys.empty()) {
      wxString label = wxGetTranslation(entry.label);
      label.Replace("...", "");
      rows.push_back({keys, wxStripMenuCodes(label, wxStrip_Menu)});
    }
    if (entry.command == Command::Place) {
      rows.push_back({"h8, c12, ...", _("Type a point to move the cursor there")});
    }
  }
  return rows;
}

}  // namespace gomoku
