#include "gomoku/text/review_text.hpp"

#include <wx/intl.h>

#include <algorithm>

#include "gomoku/coach/oversight.hpp"
#include "gomoku/text/coach_text.hpp"
#include "gomoku/text/game_text.hpp"
#include "gomoku/text/match_text.hpp"

namespace gomoku {
namespace {

/// `pattern` takes the two ends of the first threat.
wxString withEnds(const wxString& pattern, const Finding& finding) {
  const std::vector<Point>& stones = finding.threats.at(0).stones;
  return wxString::Format(pattern, pointName(stones.front()), pointName(stones.back()));
}

wxString startOfWinText(const Finding& finding) {
  return wxString::Format(_("The attack begins with %s."), threatsText(finding.threats));
}

wxString allowedWinText(const WinningLine& win) {
  return wxString::Format(win.winner == Stone::White
                              ? _("This let White win by %s, starting at %s.")
                              : _("This let Black win by %s, starting at %s."),
                          winKindText(win), pointName(win.points.front()));
}

wxString leftLineText(const std::vector<Point>& stones, bool isBlack) {
  const auto count = static_cast<unsigned>(stones.size());
  return wxString::Format(
      isBlack ? wxPLURAL("This left White's stone at %s free to grow into a line.",
                         "This left White's stones at %s free to grow into a longer line.", count)
              : wxPLURAL("This left Black's stone at %s free to grow into a line.",
                         "This left Black's stones at %s free to grow into a longer line.", count),
      pointsText(stones));
}

wxString missedLineText(const std::vector<Point>& stones, bool isBlack) {
  const auto count = static_cast<unsigned>(stones.size());
  return wxString::Format(
      isBlack ? wxPLURAL("Black could have built a line on the stone at %s.",
                         "Black could have built a longer line on the stones at %s.", count)
              : wxPLURAL("White could have built a line on the stone at %s.",
                         "White could have built a longer line on the stones at %s.", count),
      pointsText(stones));
}

wxString oversightText(const Finding& finding, bool isBlack) {
  using enum Finding::Kind;
  if (finding.kind == LeftFour) {
    return withEnds(isBlack ? _("This left White's four unblocked (%s to %s).")
                            : _("This left Black's four unblocked (%s to %s)."),
                    finding);
  }
  if (finding.kind == LeftOpenThree) {
    return withEnds(isBlack ? _("This left White's open three unblocked (%s to %s).")
                            : _("This left Black's open three unblocked (%s to %s)."),
                    finding);
  }
  if (finding.kind == MissedFive) {
    return wxString::Format(isBlack ? _("Black had %s, and could have made five.")
                                    : _("White had %s, and could have made five."),
                            threatsText(finding.threats));
  }
  return wxString::Format(isBlack ? _("Black had %s, and could have made an open four.")
                                  : _("White had %s, and could have made an open four."),
                          threatsText(finding.threats));
}

wxString faultOfMoveText(const MoveReview& move) {
  using enum Finding::Kind;
  const Finding& finding = *move.finding;
  const bool isBlack = move.side() == Stone::Black;
  switch (finding.kind) {
    case Foul:
      return wxString::Format(_("Black loses by a forbidden move: %s."),
                              foulText(move.before.foulAt(move.point).value()));
    case MissedFive:
    case LeftFour:
    case MissedOpenFour:
    case LeftOpenThree:
      return oversightText(finding, isBlack);
    case MissedWin:
      return sentences(wxString::Format(isBlack ? _("Black missed a win by %s.")
                                                : _("White missed a win by %s."),
                                        winKindText(*finding.missed)),
                       startOfWinText(finding));
    case WrongBlock:
      return sentences(
          withEnds(isBlack ? _("This blocked White's open three (%s to %s) at the wrong point.")
                           : _("This blocked Black's open three (%s to %s) at the wrong point."),
                   finding),
          finding.punishment ? allowedWinText(*finding.punishment) : wxString());
    case AllowedWin:
      return sentences(sentences(allowedWinText(*finding.punishment), startOfWinText(finding)),
                       trapText(finding.punishment->trap));
    case EmptyThreat:
      return sentences(
          wxString::Format(_("This made %s, which is easily blocked and gains nothing."),
                           threatsText(finding.threats)),
          finding.punishment ? allowedWinText(*finding.punishment) : wxString());
    case AllowedThreat:
      return wxString::Format(
          isBlack ? _("This let White attack with %s.") : _("This let Black attack with %s."),
          threatsText(finding.threats));
    case MissedThreat:
      return wxString::Format(isBlack ? _("Black could have made %s, and kept the attack.")
                                      : _("White could have made %s, and kept the attack."),
                              threatsText(finding.threats));
    case LeftLine:
      return leftLineText(finding.stones, isBlack);
    case MissedLine:
      return missedLineText(finding.stones, isBlack);
    case Apart:
      break;
  }
  return wxString::Format(_("The stone at %s is too far from where the lines will be built."),
                          pointName(move.point));
}

wxString betterMoveText(const MoveReview& move) {
  const Finding& finding = *move.finding;
  if (finding.better.empty()) {
    const wxString block = finding.block
                               ? wxString::Format(_("A block at %s was still the move to try."),
                                                  pointName(*finding.block))
                               : wxString();
    return sentences(_("The game could hardly be saved by then."), block);
  }
  const Point better = finding.better.front();
  if (finding.missed) {
    return wxString::Format(_("%s would have won."), pointName(better));
  }
  const bool blocks = std::ranges::count(fullBlocksIn(move.before), better) > 0;
  return wxString::Format(blocks ? _("Blocking at %s was better.") : _("%s was better."),
                          pointName(better));
}

}  // namespace

wxString verdictText(const MoveReview& move) {
  switch (move.verdict) {
    case Verdict::Mistake:
      return _("Mistake");
    case Verdict::MissedWin:
      return _("Missed win");
    case Verdict::Losing:
      // The costliest move may only have given a lead away.
      return move.ownChance() < kLeastSavingChance ? _("Losing move") : _("Turning point");
    case Verdict::Ok:
      break;
  }
  return {};
}

wxString reviewReasonText(const MoveReview& move) {
  if (move.verdict == Verdict::Ok) {
    return {};
  }
  const wxString unpunished = move.side() == Stone::Black
                                  ? _("White could have won, but missed it.")
                                  : _("Black could have won, but missed it.");
  return sentences(faultOfMoveText(move), move.wentUnpunished ? unpunished : wxString());
}

wxString reviewAdviceText(const MoveReview& move) {
  return move.verdict == Verdict::Ok ? wxString()
                                     : sentences(reviewReasonText(move), betterMoveText(move));
}

wxString whyNoTurningPointText(const GameReview& review) {
  if (!review.wasLoserAlwaysBehind()) {
    return _("No single move cost much. The chances fell a little at a time.");
  }
  return review.loser() == Stone::Black
             ? _("Black stood worse from the opening on, so no single move cost much.")
             : _("White stood worse from the opening on, so no single move cost much.");
}

wxString slippedAwayText(const GameReview& review) {
  return sentences(asSentence(_("The game slipped away")), whyNoTurningPointText(review));
}

ReviewComments translatedReviewComments() {
  const auto onMove = [](const MoveReview& move) {
    return sentences(asSentence(verdictText(move)), reviewAdviceText(move)).utf8_string();
  };
  const auto onGame = [](const GameReview& review) {
    return slippedAwayText(review).utf8_string();
  };
  return {.onMove = onMove, .onGameThatSlippedAway = onGame};
}

}  // namespace gomoku
