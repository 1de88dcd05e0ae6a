#include "gomoku/engine/search/tactics.hpp"

#include <algorithm>
#include <cstdlib>

#include "gomoku/engine/search/moves.hpp"

namespace gomoku::engine {
namespace {

class FourChain {
 public:
  explicit FourChain(Field& field) : field_(field), attacker_(field.toMove()) {}

  int visited() const { return visited_; }

  std::optional<Score> attack(int ply, Cell previous) {
    // Other than those that follow on, the fours of a position could be tried in every order.
    constexpr int kMostVisited = 200;
    std::array<Cell, 16> fours{};
    std::size_t count = 0;
    const auto add = [&](Cell cell) {
      if (count < fours.size()) {
        fours[count++] = cell;
      }
    };
    const auto addIfFollowing = [&](Cell cell) {
      if (previous == kNoCell || buildsOn(previous, cell)) {
        add(cell);
      }
    };
    field_.cells(attacker_, Threat::FourThree).forEach(add);
    field_.cells(attacker_, Threat::FourAndMore).forEach(addIfFollowing);
    if (field_.has(otherSide(attacker_), Threat::Suspect)) {
      field_.cells(attacker_, Threat::Four).forEach(addIfFollowing);
    }
    for (std::size_t index = 0; index < count && visited_ < kMostVisited; ++index) {
      if (const auto win = tryFour(fours[index], ply)) {
        return win;
      }
    }
    return std::nullopt;
  }

 private:
  bool buildsOn(Cell previous, Cell cell) const {
    const int columns = columnOf(cell) - columnOf(previous);
    const int rows = rowOf(cell) - rowOf(previous);
    const bool inLine = columns == 0 || rows == 0 || std::abs(columns) == std::abs(rows);
    return inLine && std::max(std::abs(columns), std::abs(rows)) <= 4 &&
           field_.prospect(cell, attacker_).threat() >= Threat::Four;
  }

  std::optional<Score> tryFour(Cell four, int ply) {
    visited_ += 2;
    field_.play(four);
    std::optional<Score> win;
    if (const auto result = evidentResult(field_, ply + 1)) {
      win = isLoss(*result) ? std::optional(-*result) : std::nullopt;
    } else {
      field_.play(field_.cells(attacker_, Threat::Five).first());
      win = goOn(ply + 2, four);
      field_.undo();
    }
    field_.undo();
    return win;
  }

  std::optional<Score> goOn(int ply, Cell previous) {
    if (const auto result = evidentResult(field_, ply)) {
      return isWin(*result) ? result : std::nullopt;
    }
    const CellSet& counterFour = field_.cells(otherSide(attacker_), Threat::Five);
    if (counterFour.empty()) {
      return attack(ply, previous);
    }
    const Cell block = counterFour.first();
    return field_.prospect(block, attacker_).threat() >= Threat::Four ? tryFour(block, ply)
                                                                      : std::nullopt;
  }

  Field& field_;
  Side attacker_;
  int visited_ = 0;
};

}  // namespace

std::optional<Score> evidentResult(const Field& field, int ply) {
  const Side own = field.toMove();
  const Side rival = otherSide(own);
  if (field.has(own, Threat::Five)) {
    return winIn(ply + 1);
  }
  if (const CellSet& fives = field.cells(rival, Threat::Five); !fives.empty()) {
    return fives.hasSeveral() || field.isForbidden(fives.first()) ? std::optional(lossIn(ply + 2))
                                                                  : std::nullopt;
  }
  if (field.has(own, Threat::OpenFour)) {
    return winIn(ply + 3);
  }
  // Under Renju, Black's three may prove false.
  if ((field.has(own, Threat::FourThree) || field.has(own, Threat::DoubleThree)) &&
      !field.canMakeFour(rival) && !field.has(rival, Threat::Suspect) && !field.foulsApplyTo(own)) {
    return winIn(ply + 5);
  }
  return field.isFull() ? std::optional(0) : std::nullopt;
}

std::optional<Score> winByFours(Field& field, int ply, std::uint64_t& nodes) {
  if (!field.canMakeFour(field.toMove())) {
    return std::nullopt;
  }
  FourChain chain(field);
  const auto win = chain.attack(ply, kNoCell);
  nodes += static_cast<unsigned>(chain.visited());
  return win;
}

}  // namespace gomoku::engine
