#include "view/accelerators.hpp"

#include <wx/intl.h>
#include <wx/utils.h>

#include <algorithm>
#include <array>
#include <map>

#include "gomoku/text/game_text.hpp"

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
    // French and Czech keyboards need Shift for digits.
    entries.emplace_back(wxACCEL_SHIFT, digit, kFirstCharacterId + digit);
    entries.emplace_back(wxACCEL_NORMAL, WXK_NUMPAD0 + digit - '0', kFirstCharacterId + digit);
  }
}

/// The first is the menu's.
const std::vector<wxAcceleratorEntry>& keysOf(const CommandRow& row, KeyStyle style) {
  static std::map<std::pair<Command, KeyStyle>, std::vector<wxAcceleratorEntry>> parsed;
  const auto [found, isNew] = parsed.try_emplace({row.command, style});
  if (isNew) {
    std::vector<const char*> names = row.keys;
    if (style == KeyStyle::Mac && row.macKey != nullptr) {
      names.insert(names.begin(), row.macKey);
    }
    for (const char* const name : names) {
      wxAcceleratorEntry key;
      key.FromString(name);
      found->second.emplace_back(key.GetFlags(), key.GetKeyCode(), idOf(row.command));
    }
  }
  return found->second;
}

wxString nameOf(const wxAcceleratorEntry& key, KeyStyle style) {
  wxString name = key.ToRawString();
  if (style == KeyStyle::Mac) {
    name.Replace("Alt+", "Option+");
    name.Prepend(name.Replace("Ctrl+", "") > 0 ? "Cmd+" : "");
  }
  return name;
}

wxString keyNamesOf(const CommandRow& row, KeyStyle style) {
  if (row.keyNames != nullptr) {
    return wxGetTranslation(row.keyNames);
  }
  if (style == KeyStyle::Mac && row.macKey != nullptr) {
    return keyNameOf(row.command, style);
  }
  wxString names;
  for (const wxAcceleratorEntry& key : keysOf(row, style)) {
    names = joined(names, nameOf(key, style));
  }
  return names;
}

}  // namespace

int idOf(Command command) {
  // These let macOS move an item to its usual place, and give it to a text that has the focus.
  using Standard = std::pair<Command, int>;
  constexpr std::array<Standard, 6> kStandardIds{{{Command::Preferences, wxID_PREFERENCES},
                                                  {Command::Quit, wxID_EXIT},
                                                  {Command::Copy, wxID_COPY},
                                                  {Command::Paste, wxID_PASTE},
                                                  {Command::Help, wxID_HELP},
                                                  {Command::About, wxID_ABOUT}}};
  const auto* const standard = std::ranges::find(kStandardIds, command, &Standard::first);
  return standard != kStandardIds.end() ? standard->second
                                        : wxID_HIGHEST + 1 + static_cast<int>(command);
}

std::optional<Command> commandWithId(int id) {
  const auto row = std::ranges::find_if(
      commandTable(), [id](const CommandRow& each) { return idOf(each.command) == id; });
  return row == commandTable().end() ? std::nullopt : std::optional(row->command);
}

std::optional<Command> commandWithKey(int modifiers, int key) {
  for (const CommandRow& row : commandTable()) {
    const wxAcceleratorEntry wanted(modifiers, key, idOf(row.command));
    if (std::ranges::count(keysOf(row, native::keyStyle()), wanted) > 0) {
      return row.command;
    }
  }
  return std::nullopt;
}

int idOf(char character) {
  return kFirstCharacterId + character;
}

std::optional<char> characterWithId(int id) {
  const int character = id - kFirstCharacterId;
  return character >= '0' && character <= 'Z' ? std::optional(static_cast<char>(character))
                                              : std::nullopt;
}

wxAcceleratorTable acceleratorsFor(KeyScope scope, KeyStyle style) {
  std::vector<wxAcceleratorEntry> entries;
  for (const CommandRow& row : commandTable()) {
    const std::vector<wxAcceleratorEntry>& keys = keysOf(row, style);
    const bool isInMenu = row.home != CommandHome::Cursor && row.home != CommandHome::Board;
    const bool wantsAll = scope != KeyScope::Window &&
                          (isInMenu ? row.enabled != nullptr
                                    : row.home == CommandHome::Cursor || scope == KeyScope::Board);
    if (wantsAll) {
      entries.insert(entries.end(), keys.begin(), keys.end());
    } else if (scope == KeyScope::Window && isInMenu && !keys.empty()) {
      // Option+arrows stay with the board alone, since the window's keys also reach into texts.
      std::copy_if(keys.begin() + 1, keys.end(), std::back_inserter(entries),
                   [](const wxAcceleratorEntry& key) { return key.GetFlags() != wxACCEL_ALT; });
    }
  }
  if (scope == KeyScope::Board) {
    addCoordinateKeys(entries);
  }
  return {static_cast<int>(entries.size()), entries.data()};
}

wxString menuLabelOf(const CommandRow& row) {
  const wxString label = wxGetTranslation(row.label);
  return row.keys.empty() ? label
                          : label + "\t" + keysOf(row, native::keyStyle()).front().ToRawString();
}

wxString keyNameOf(Command command, KeyStyle style) {
  const std::vector<wxAcceleratorEntry>& keys = keysOf(rowOf(command), style);
  return keys.empty() ? wxString() : nameOf(keys.front(), style);
}

std::vector<KeyHelp> keyHelp(KeyStyle style) {
  std::vector<KeyHelp> rows;
  for (const CommandRow& row : commandTable()) {
    if (const wxString keys = keyNamesOf(row, style); row.label != nullptr && !keys.empty()) {
      wxString label = wxGetTranslation(row.label);
      label.Replace("...", "");
      rows.push_back({keys, wxStripMenuCodes(label, wxStrip_Menu)});
    }
    if (row.command == Command::Place) {
      rows.push_back({"h8, c12, ...", _("Type a point to move the cursor there")});
    }
  }
  return rows;
}

}  // namespace gomoku
