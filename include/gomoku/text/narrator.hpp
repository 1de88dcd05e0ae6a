#pragma once

#include <wx/string.h>

#include <functional>
#include <optional>
#include <vector>

#include "gomoku/text/cards.hpp"

namespace gomoku {

/// Tells a player who goes by ear what has changed in the window: the turn, where the player is,
/// the message, the card, and the buttons that lead on, each with its key. It says nothing twice.
class Narrator {
 public:
  using KeyNamer = std::function<wxString(Command)>;

  Narrator(const Display& display, KeyNamer keyOf) : display_(display), keyOf_(std::move(keyOf)) {}

  /// `change` is the latest change of position since the last call, if there was one. If the game
  /// was replaced in that time, it is GameChange::Replaced whatever followed.
  wxString takeNews(std::optional<GameChange> change);

 private:
  wxString takeNotice();
  wxString takeAdvice(bool isRepeated);
  wxString takeCard(bool isRepeated);
  wxString takeButtons();
  wxString withKey(const Button& button) const;

  const Display& display_;
  KeyNamer keyOf_;
  /// The notice board's count when its notice was last spoken.
  int spokenNotices_ = 0;
  wxString spokenAdvice_;
  std::optional<Card> spokenCard_;
  std::vector<Button> spokenButtons_;
};

}  // namespace gomoku
