#include <wx/translation.h>

#include "gomoku/text/cards.hpp"
#include "gomoku/text/computer_text.hpp"
#include "gomoku/text/game_text.hpp"
#include "gomoku/text/match_text.hpp"

namespace gomoku {
namespace {

wxString winnerTitle(const Seats& seats, SeatIndex winner, bool ofMatch) {
  if (seats.second.computer && winner == 0) {
    return ofMatch ? _("You win the match") : _("You win");
  }
  if (seats.at(winner).hasOwnEngine()) {
    return ofMatch ? _("The computer wins the match") : _("The computer wins");
  }
  return wxString::Format(ofMatch ? _("%s wins the match") : _("%s wins"),
                          playerText(seats, winner));
}

/// Nothing for a draw. Once a match is over, it is the winner of the match.
std::optional<SeatIndex> winningSeat(const Play& game) {
  if (game.match().isMatchOver()) {
    return game.match().leader();
  }
  const Stone winner = game.timeline().result()->winner;
  return winner == Stone::None ? std::nullopt : std::optional(game.seats().indexOf(winner));
}

wxString howItEndedText(const Play& game) {
  if (wxString ending = endingText(game.timeline()); !ending.empty()) {
    return ending;
  }
  if (!game.position().isWon()) {
    return _("The board is full.");
  }
  const bool blackWon = game.timeline().result()->winner == Stone::Black;
  return wxString::Format(blackWon ? _("Black made five in a row with move %d.")
                                   : _("White made five in a row with move %d."),
                          game.position().moveCount());
}

wxString ladderText(const Play& game) {
  const auto outcome = game.levelOutcome();
  if (!outcome) {
    return {};
  }
  const engine::Level level = game.match().seats.second.computer->level;
  wxString text = outcome->score ? levelScoreText(level, *outcome->score) : wxString();
  if (const auto next = game.earnedLevel()) {
    return sentences(text, wxString::Format(_("Level %s is next."), engine::levelName(*next)));
  }
  if (outcome->result == LevelResult::HelpedWin && game.match().nextLevel()) {
    return sentences(text, _("To go up a level, win without hints, Undo or other help."));
  }
  return text;
}

std::vector<Button> resultButtons(const Play& game) {
  const MatchState& match = game.match();
  std::vector<Button> buttons;
  if (game.earnedLevel()) {
    buttons.push_back({Command::NextLevel, _("Next level")});
  }
  if (match.winner) {
    buttons.push_back({Command::Rematch, match.hasGamesLeft() ? _("Next game") : _("Rematch")});
  }
  buttons.push_back({Command::FindTurningPoint, _("Review")});
  buttons.front().isSuggested = true;
  return buttons;
}

Card resultCard(const Play& game) {
  const MatchState& match = game.match();
  Card card{.text = howItEndedText(game), .buttons = resultButtons(game)};
  if (const auto winner = winningSeat(game)) {
    card.title = winnerTitle(match.seats, *winner, match.isMatchOver());
    card.tone = match.seats.at(*winner).computer ? Tone::Bad : Tone::Good;
  } else {
    card.title = match.isMatchOver() ? _("The match is drawn") : _("The game is drawn");
  }
  if (match.keepsScore()) {
    card.text = sentences(card.text, scoreText(match));
  }
  card.text = sentences(card.text, ladderText(game));
  return card;
}

Card practiceCard(const Play& game) {
  Card card = game.position().isOver()
                  ? resultCard(game)
                  : Card{.title = _("Practice game"),
                         .text = _("Play on against the computer. The result does not count.")};
  card.buttons = {{.effect = Command::EndPractice,
                   .label = _("End the practice game"),
                   .isSuggested = game.position().isOver()}};
  return card;
}

}  // namespace

bool hasPlayers(const Play& game) {
  const MatchState& match = game.match();
  return match.keepsScore() || match.options != MatchOptions() || match.seats.second.computer ||
         game.timeline().tree().info().opening != OpeningRule::Free;
}

std::optional<Card> cardOf(const Play& game) {
  if (game.tier() == Tier::Sparring) {
    return practiceCard(game);
  }
  if (hasPlayers(game) && game.position().isOver()) {
    return resultCard(game);
  }
  return std::nullopt;
}

}  // namespace gomoku
