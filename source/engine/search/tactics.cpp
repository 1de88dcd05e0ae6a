#include "gomoku/engine/search/tactics.hpp"

#include <array>

#include "gomoku/engine/search/moves.hpp"

namespace gomoku::engine {
namespace {

class FourChain {
 public:
  explicit FourChain(SearchBoard& board) : board_(board), attacker_(board.toMove()) {}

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
    board_.cells(attacker_, Threat::FourThree).forEach(add);
    const bool blockMayBeFoul = board_.has(otherSide(attacker_), Threat::MaybeFoul);
    board_.cells(attacker_, Threat::Four).forEach([&](Cell cell) {
      if ((previous == kNoCell || inOneFive(previous, cell)) &&
          (blockMayBeFoul || buildsOnSecondLine(cell))) {
        add(cell);
      }
    });
    for (std::size_t index = 0; index < count && visited_ < kMostVisited; ++index) {
      if (const auto win = tryFour(fours[index], ply)) {
        return win;
      }
    }
    return std::nullopt;
  }

 private:
  bool buildsOnSecondLine(Cell four) const {
    return allPatterns()[board_.patternNumberAt(four, attacker_)][1] >= Shape::OpenTwo;
  }

  std::optional<Score> tryFour(Cell four, int ply) {
    visited_ += 2;
    board_.play(four);
    std::optional<Score> win;
    if (const auto result = staticResult(board_, ply + 1)) {
      win = isLoss(*result) ? std::optional(-*result) : std::nullopt;
    } else {
      board_.play(board_.cells(attacker_, Threat::Five).first());
      win = goOn(ply + 2, four);
      board_.undo();
    }
    board_.undo();
    return win;
  }

  std::optional<Score> goOn(int ply, Cell previous) {
    if (const auto result = staticResult(board_, ply)) {
      return isWin(*result) ? result : std::nullopt;
    }
    const CellSet& counterFour = board_.cells(otherSide(attacker_), Threat::Five);
    if (counterFour.empty()) {
      return attack(ply, previous);
    }
    const Cell block = counterFour.first();
    return board_.threatAt(block, attacker_) >= Threat::Four ? tryFour(block, ply) : std::nullopt;
  }

  SearchBoard& board_;
  Side attacker_;
  int visited_ = 0;
};

}  // namespace

std::optional<Score> staticResult(const SearchBoard& board, int ply) {
  const Side own = board.toMove();
  const Side opponent = otherSide(own);
  if (board.has(own, Threat::Five)) {
    return winIn(ply + 1);
  }
  if (const CellSet& fives = board.cells(opponent, Threat::Five); !fives.empty()) {
    return fives.hasSeveral() || board.isForbidden(fives.first()) ? std::optional(lossIn(ply + 2))
                                                                  : std::nullopt;
  }
  if (board.has(own, Threat::OpenFour)) {
    return winIn(ply + 3);
  }
  // Under Renju, Black's three may prove false.
  if ((board.has(own, Threat::FourThree) || board.has(own, Threat::DoubleThree)) &&
      !board.canMakeFour(opponent) && !board.has(opponent, Threat::MaybeFoul) &&
      !board.foulsApplyTo(own)) {
    return winIn(ply + 5);
  }
  return board.isFull() ? std::optional(0) : std::nullopt;
}

std::optional<Score> findVcf(SearchBoard& board, int ply, std::uint64_t& nodes) {
  if (!board.canMakeFour(board.toMove())) {
    return std::nullopt;
  }
  FourChain chain(board);
  const auto win = chain.attack(ply, kNoCell);
  nodes += static_cast<unsigned>(chain.visited());
  return win;
}

}  // namespace gomoku::engine
