#pragma once

#include <wx/string.h>

#include "gomoku/controller/notice.hpp"
#include "gomoku/model/game/timeline.hpp"
#include "gomoku/model/rules/opening_names.hpp"

/// What is said of openings and their rules, in the player's language.
namespace gomoku {

/// "D4 Kagetsu"
wxString openingNameText(const NamedOpening& opening);

/// Empty where the first three moves have no name.
wxString openingNameText(const Position& position);

/// Who has to act in the opening, and what they may do; empty once play is free.
wxString openingTurnText(const Timeline& timeline, const Seats& seats);

/// One of Opening::choices(), for its button.
wxString choiceText(const Action& choice);

wxString textOf(const notice::Acted& acted);
wxString textOf(const notice::OpeningRefused& refused);
wxString textOf(const notice::Advised& advised);

}  // namespace gomoku
