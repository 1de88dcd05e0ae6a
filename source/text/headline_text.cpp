#include <wx/translation.h>

#include "gomoku/records/diagram.hpp"
#include "gomoku/text/computer_text.hpp"
#include "gomoku/text/game_text.hpp"
#include "gomoku/text/history_text.hpp"
#include "gomoku/text/match_text.hpp"
#include "gomoku/text/message_text.hpp"
#include "gomoku/text/opening_text.hpp"

namespace gomoku {
namespace {

/// Empty for the game in progress, which needs no name.
wxString activityText(const Activity& activity) {
  const bool isCopy = activity.document().facts().origin == Origin::Copy;
  switch (activity.kind()) {
    case ActivityKind::Play:
      break;
    case ActivityKind::Review:
      return activity.tier() == Tier::Sparring ? _("Practice game") : _("Reviewing a copy");
    case ActivityKind::Learn:
      return _("Learn");
    case ActivityKind::Study:
      return isCopy ? _("Studying a copy") : _("Study");
  }
  return {};
}

/// The player whose turn or win it is.
wxString concernedPlayerText(const Activity& activity, const std::optional<Result>& result) {
  const Seats seats = activity.seats();
  const SeatIndex seat = result ? seats.indexOf(result->winner) : activity.actingSeat();
  const bool isComputer = seats.at(seat).computer.has_value();
  if (isComputer && result) {
    return _("Computer wins");
  }
  if (!isComputer && seats.second.computer) {
    return result ? _("You win") : _("Your turn");
  }
  return playerText(seats, seat);
}

}  // namespace

wxString headlineText(const Activity& activity) {
  const Timeline& timeline = activity.timeline();
  const auto result = timeline.result();
  wxString state = result ? outcomeText(result->winner) : stateText(timeline.position());
  const bool isDraw = result && result->winner == Stone::None;
  const bool coloursSayAll = !activity.match().keepsScore() &&
                             !activity.match().seats.second.computer &&
                             timeline.tree().info().opening == OpeningRule::Free;
  if (isDraw || coloursSayAll) {
    return state;
  }
  return state + L" · " + concernedPlayerText(activity, result);
}

wxString subtitleText(const Activity& activity) {
  constexpr std::size_t kLongestCaption = 60;
  const Position& position = activity.position();
  const GameInfo& info = activity.timeline().tree().info();
  const DocumentFacts& facts = activity.document().facts();
  const bool hasOpeningRule = info.opening != OpeningRule::Free;

  wxString text = dotted(activityText(activity), variantText(position.variant()));
  if (hasOpeningRule) {
    text = joined(text, wxGetTranslation(traitsOf(info.opening).name));
  }
  if (hasOpeningRule || traitsOf(position.variant().rule).hasFouls()) {
    text = dotted(text, openingNameText(position));
  }
  if (const Seats seats = activity.seats(); seats.second.computer) {
    text = dotted(text, opponentText(seats.secondColour(), *seats.second.computer));
  }
  if (facts.origin != Origin::NewGame) {
    text = dotted(text, excerptText(captionOf(info), kLongestCaption));
  }
  if (facts.file) {
    const wxString star = activity.document().hasUnsavedEdits() ? "*" : "";
    text = dotted(text, star + fileNameText(facts.file->name));
  }
  return text;
}

}  // namespace gomoku
