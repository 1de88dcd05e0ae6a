#include "gomoku/text/game_text.hpp"

#include <wx/intl.h>

#include <algorithm>

#include "gomoku/text/record_text.hpp"

namespace gomoku {

namespace {

wxString withSeparator(const wxString& first, const wxString& separator, const wxString& second) {
  if (first.empty() || second.empty()) {
    return first + second;
  }
  return first + separator + second;
}

}  // namespace

wxString joined(const wxString& first, const wxString& second) {
  // TRANSLATORS: Stands between two phrases.
  return withSeparator(first, _(", "), second);
}

wxString joinedName(const wxString& first, const wxString& second) {
  return withSeparator(first, ", ", second);
}

wxString dotted(const wxString& first, const wxString& second) {
  return withSeparator(first, L"  ·  ", second);
}

wxString pointsText(const std::vector<Point>& points) {
  wxString text;
  for (const Point point : points) {
    text = joined(text, pointName(point));
  }
  return text;
}

wxString sentences(const wxString& first, const wxString& second) {
  // Full-width punctuation brings its own space.
  const bool endsWithSpace = wxString(L"。！？").Contains(first.Right(1));
  return withSeparator(first, endsWithSpace ? "" : " ", second);
}

wxString asSentence(const wxString& phrase) {
  // TRANSLATORS: Makes a sentence of a phrase.
  return phrase.empty() ? phrase : wxString::Format(_("%s."), phrase);
}

wxString foulText(const Foul& foul) {
  wxString lines;
  for (const auto& [from, to] : foul.lines) {
    lines = joined(lines, wxString::Format(_("%s to %s"), pointName(from), pointName(to)));
  }
  switch (foul.kind) {
    case FoulKind::Overline:
      return wxString::Format(_("overline (%s)"), lines);
    case FoulKind::DoubleFour:
      return wxString::Format(_("double four (%s)"), lines);
    case FoulKind::DoubleThree:
      break;
  }
  return wxString::Format(_("double three (%s)"), lines);
}

wxString contentText(Stone stone) {
  if (stone == Stone::None) {
    return _("empty");
  }
  return stone == Stone::Black ? _("black") : _("white");
}

wxString pointText(const Position& position, Point point) {
  wxString text = joinedName(pointName(point), contentText(position.board().at(point)));
  if (std::ranges::count(position.winningStones(), point) > 0) {
    text = joinedName(text, _("winning line"));
  }
  return position.foulAt(point) ? joinedName(text, _("forbidden")) : text;
}

wxString outcomeText(Stone winner) {
  if (winner == Stone::None) {
    return _("Draw");
  }
  return winner == Stone::Black ? _("Black wins") : _("White wins");
}

wxString stateText(const Position& position) {
  if (const auto result = resultOf(position)) {
    return outcomeText(result->winner);
  }
  return position.toMove() == Stone::Black ? _("Black to move") : _("White to move");
}

wxString sizeText(int size) {
  return wxString::Format(L"%d×%d", size, size);
}

wxString variantText(Variant variant) {
  return joined(ruleText(variant.rule), sizeText(variant.size));
}

wxString moveCountText(int moves) {
  return wxString::Format(_("Moves: %d"), moves);
}

wxString bestText(std::optional<int> best) {
  return best ? wxString::Format(_("Best: %d"), *best) : _("Best: none");
}

wxString endingText(const Timeline& timeline) {
  const Position& position = timeline.position();
  if (const auto& foul = position.losingFoul()) {
    return wxString::Format(_("Black loses by a forbidden move: %s."), foulText(*foul));
  }
  const auto result = timeline.result();
  if (!result || result->reason == EndReason::Five) {
    return {};
  }
  if (result->reason == EndReason::FullBoard) {
    return position.board().isFull() ? wxString() : _("Black has no legal point left.");
  }
  return resultText(*result);
}

}  // namespace gomoku
