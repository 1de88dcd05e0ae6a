#include "gomoku/coach/hint.hpp"

#include <algorithm>
#include <memory>

namespace gomoku {
namespace {

using namespace engine;

HintReason reasonFor(const SearchBoard& board, Cell cell, bool wins) {
  const Threat own = board.threatAt(cell, board.toMove());
  const Threat opponent = board.threatAt(cell, otherSide(board.toMove()));
  if (own == Threat::Five) {
    return HintReason::MakesFive;
  }
  if (opponent == Threat::Five) {
    return HintReason::BlocksFour;
  }
  if (wins) {
    return HintReason::WinsByForce;
  }
  if (own >= Threat::Four) {
    return HintReason::MakesFour;
  }
  const Pressure pressure = pressureOn(board);
  if (pressure == Pressure::OpenThree) {
    return HintReason::BlocksOpenThree;
  }
  if (own >= Threat::OpenThree) {
    return HintReason::MakesOpenThree;
  }
  if (pressure == Pressure::Fork && parriesOfFork(board).contains(cell)) {
    return HintReason::StopsFork;
  }
  if (board.stones().empty()) {
    return HintReason::TakesCentre;
  }
  const auto longest = [&](Side side) { return allPatterns()[board.patternNumberAt(cell, side)]; };
  return longest(board.toMove()) >= longest(otherSide(board.toMove())) ? HintReason::Builds
                                                                       : HintReason::Hinders;
}

std::optional<Proof> quickestProof(Engine& searcher, const Position& position,
                                   const std::optional<KnownWin>& known, const StopFlag* stop) {
  const auto left = known ? proofLeft(known->proof, known->position, position) : std::nullopt;
  const auto fresh = solve(searcher, position, {.nodes = left ? 100'000U : 300'000U, .stop = stop});
  return fresh && (!left || fresh->plies() < left->plies()) ? fresh : left;
}

/// The search's move, unless the solver refutes it and finds one that holds.
Hint searchedHint(Engine& searcher, const Position& position, const StopFlag* stop) {
  constexpr std::uint64_t kNodes = 500'000;
  constexpr Score kHopeless = -3 * kPeoplesScorePerLogit;
  constexpr std::size_t kLongestLine = 7;
  Hint hint;
  searcher.resetFor(kNodes);
  const SearchResult choice = searcher.bestMove(
      position, {.nodes = kNodes, .stop = stop},
      {.listener = [&](const Analysis& analysis) { hint.line = analysis.lines[0].moves; }});
  hint.point = *choice.move;
  const Defence defence =
      findDefence(searcher, position,
                  {.nodes = 150'000,
                   .deadline = std::chrono::steady_clock::now() + std::chrono::seconds(2),
                   .stop = stop},
                  choice.move);
  if (!defence.holding) {
    hint.outlook = Hint::Outlook::Lost;
  } else if (defence.holding != choice.move || choice.score <= kHopeless) {
    hint.outlook = Hint::Outlook::ProbablyLost;
    if (!isLoss(choice.score) && defence.holding != choice.move) {
      hint.point = *defence.holding;
      hint.line = {hint.point};
    }
  }
  hint.line.resize(std::min(hint.line.size(), kLongestLine));
  return hint;
}

}  // namespace

std::optional<Hint> findHint(Engine& searcher, const Position& position,
                             const std::optional<KnownWin>& known, const StopFlag* stop) {
  if (position.isOver() || position.board().isFull()) {
    return std::nullopt;
  }
  Hint hint;
  if (const auto proof = quickestProof(searcher, position, known, stop)) {
    hint = {.point = proof->steps[0].moves[0],
            .line = proof->line(),
            .win = explainWin(position, *proof),
            .proved = KnownWin{position, *proof}};
  } else {
    hint = searchedHint(searcher, position, stop);
  }
  hint.reason =
      reasonFor(*std::make_unique<SearchBoard>(position), cellOf(hint.point), hint.win.has_value());
  const Rule rule = position.variant().rule;
  const bool blocks =
      hint.reason == HintReason::BlocksFour || hint.reason == HintReason::BlocksOpenThree;
  hint.threats = blocks ? threatsOf(position.board(), rule, opponentOf(position.toMove()))
                        : threatsMadeBy(position, hint.point);
  return hint;
}

}  // namespace gomoku
