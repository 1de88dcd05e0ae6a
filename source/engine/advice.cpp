#include "gomoku/engine/advice.hpp"

#include <memory>

namespace gomoku::engine {
namespace {

Motive motiveOf(const Field& field, Cell cell, Score score) {
  const Threat own = field.prospect(cell, field.toMove()).threat();
  const Threat rival = field.prospect(cell, otherSide(field.toMove())).threat();
  if (own == Threat::Five) {
    return Motive::MakesFive;
  }
  if (rival == Threat::Five) {
    return Motive::BlocksFour;
  }
  if (isWin(score)) {
    return Motive::WinsByForce;
  }
  if (own >= Threat::Four) {
    return Motive::MakesFour;
  }
  const Pressure pressure = pressureOn(field);
  if (pressure == Pressure::OpenThree) {
    return Motive::BlocksOpenThree;
  }
  if (own >= Threat::OpenThree) {
    return Motive::MakesOpenThree;
  }
  if (pressure == Pressure::Fork && parriesOfFork(field).contains(cell)) {
    return Motive::StopsFork;
  }
  if (field.stones().empty()) {
    return Motive::TakesCentre;
  }
  const auto longest = [&](Side side) {
    return allCrossings()[field.prospect(cell, side).crossing()];
  };
  return longest(field.toMove()) >= longest(otherSide(field.toMove())) ? Motive::Builds
                                                                       : Motive::Hinders;
}

}  // namespace

std::optional<Advice> advise(Engine& engine, const Position& position, const StopFlag* stop) {
  constexpr std::uint64_t kNodes = 600'000;
  engine.transpositions.resetFor(kNodes);
  const Choice choice = engine.choose(position, {.nodes = kNodes, .stop = stop});
  if (!choice.move) {
    return std::nullopt;
  }
  const Motive motive =
      motiveOf(*std::make_unique<Field>(position), cellOf(*choice.move), choice.score);
  return Advice{*choice.move, motive,
                motive == Motive::WinsByForce ? (kFiveMade - choice.score + 1) / 2 : 0,
                isLoss(choice.score)};
}

}  // namespace gomoku::engine
