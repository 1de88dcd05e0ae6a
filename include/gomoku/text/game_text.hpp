#pragma once

#include <wx/string.h>

#include <optional>

#include "gomoku/controller/notice.hpp"
#include "gomoku/model/game/timeline.hpp"

/// The game's state in the player's language. Scripts rely on how the English texts begin.
namespace gomoku {

/// Two phrases with a comma between them; either may be empty.
wxString joined(const wxString& first, const wxString& second);

/// The same for an accessible name, whose comma is the same in every language.
wxString joinedName(const wxString& first, const wxString& second);

/// Two parts of a line with a dot between them; either may be empty.
wxString dotted(const wxString& first, const wxString& second);

/// "H8, I9"
wxString pointsText(const std::vector<Point>& points);

/// Two sentences with a space between them; either may be empty.
wxString sentences(const wxString& first, const wxString& second);

/// The phrase with a full stop. An empty one stays empty.
wxString asSentence(const wxString& phrase);

/// "double three (F8 to H8, H6 to H8)"
wxString foulText(const Foul& foul);

/// "black", "white" or "empty"
wxString contentText(Stone stone);

/// "H8, black, winning line"
wxString pointText(const Position& position, Point point);

/// "White wins", or for none "Draw"
wxString outcomeText(Stone winner);

/// "Black to move", "White wins", "Draw"
wxString stateText(const Position& position);

wxString sizeText(int size);
wxString variantText(Variant variant);
wxString moveCountText(int moves);
wxString bestText(std::optional<int> best);
wxString noticeText(const Notice& notice);

/// How the game on show has ended, where the stones do not make that plain.
wxString endingText(const Timeline& timeline);

}  // namespace gomoku
