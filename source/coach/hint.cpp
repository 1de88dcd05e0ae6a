#include "gomoku/coach/hint.hpp"

#include <memory>

namespace gomoku {
namespace {

using namespace engine;

HintReason reasonFor(const SearchBoard& board, Cell cell, Score score) {
  const Threat own = board.patternAt(cell, board.toMove()).threat();
  const Threat opponent = board.patternAt(cell, otherSide(board.toMove())).threat();
  if (own == Threat::Five) {
    return HintReason::MakesFive;
  }
  if (opponent == Threat::Five) {
    return HintReason::BlocksFour;
  }
  if (isWin(score)) {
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
  const auto longest = [&](Side side) {
    return allPatterns()[board.patternAt(cell, side).index()];
  };
  return longest(board.toMove()) >= longest(otherSide(board.toMove())) ? HintReason::Builds
                                                                       : HintReason::Hinders;
}

}  // namespace

std::optional<Hint> findHint(Engine& searcher, const Position& position, const StopFlag* stop) {
  constexpr std::uint64_t kNodes = 600'000;
  searcher.transpositions.resetFor(kNodes);
  const SearchResult choice = searcher.bestMove(position, {.nodes = kNodes, .stop = stop});
  if (!choice.move) {
    return std::nullopt;
  }
  const HintReason reason =
      reasonFor(*std::make_unique<SearchBoard>(position), cellOf(*choice.move), choice.score);
  return Hint{*choice.move, reason,
              reason == HintReason::WinsByForce ? (kFiveMade - choice.score + 1) / 2 : 0,
              isLoss(choice.score)};
}

}  // namespace gomoku
