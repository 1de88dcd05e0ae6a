#pragma once

#include <wx/string.h>

#include <optional>

#include "gomoku/controller/notice.hpp"
#include "gomoku/model/game/timeline.hpp"

/// The game's state in the player's language. Scripts rely on how the English texts begin.
namespace gomoku {

/// Two phrases with a comma between them; either may be empty.
wxString joined(const wxString& first, const wxString& second);

/// Two sentences with a space between them; the second may be empty.
wxString sentences(const wxString& first, const wxString& second);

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

/// What to do next, for when there is no notice.
wxString promptText(const Timeline& timeline, const wxString& helpKey);

}  // namespace gomoku
