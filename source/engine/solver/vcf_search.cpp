#include "engine/solver/vcf_search.hpp"

#include <algorithm>
#include <utility>

#include "gomoku/engine/random.hpp"
#include "gomoku/engine/search/moves.hpp"

namespace gomoku::engine {
namespace {

constexpr int kAnyLength = 255;
constexpr std::uint64_t kLengthBits = 255;

}  // namespace

std::vector<Point> pointsOf(std::span<const Cell> cells) {
  std::vector<Point> points(cells.size());
  std::ranges::transform(cells, points.begin(), pointOf);
  return points;
}

Vcf VcfSearch::quick() {
  quickFoursLeft_ = 40;
  return within(kAnyLength, true);
}

Vcf VcfSearch::any() {
  const Vcf line = quick();
  return line.empty() ? within(kAnyLength, false) : line;
}

Vcf VcfSearch::shortest() {
  Vcf best = quick();
  // Deepening finds a short win that a plunge among many idle fours would miss.
  constexpr int kLongestDeepened = 16;
  for (int plies = 1; best.empty() ? plies <= kLongestDeepened : plies < std::ssize(best);
       ++plies) {
    if (Vcf line = within(plies, false); !line.empty() || !cutShort_) {
      return line.empty() ? best : line;
    }
  }
  if (best.empty()) {
    for (Vcf line = within(kAnyLength, false); !line.empty();
         line = within(static_cast<int>(best.size()) - 1, false)) {
      best = line;
    }
  }
  return best;
}

Vcf VcfSearch::within(int plies, bool isQuick) {
  isQuick_ = isQuick;
  cutShort_ = false;
  found_.clear();
  attack(plies, kNoCell);
  return {found_.rbegin(), found_.rend()};
}

bool VcfSearch::attack(int plies, Cell previous) {
  const Side attacker = board_.toMove();
  if (board_.has(attacker, Threat::Five)) {
    found_.push_back(board_.cells(attacker, Threat::Five).first());
    return true;
  }
  const CellSet& counterFours = board_.cells(otherSide(attacker), Threat::Five);
  MoveList fours;
  addFours(board_, fours);
  if (fours.empty() || counterFours.hasSeveral()) {
    return false;
  }
  if (const int known = std::max(knownFailure(), 1); plies <= known) {
    cutShort_ = cutShort_ || known != kAnyLength;
    return false;
  }
  const Cell forced = counterFours.empty() ? kNoCell : counterFours.first();
  const bool cutBefore = std::exchange(cutShort_, false);
  for (const RatedMove& move : fours) {
    const Cell four = move.cell;
    if (forced != kNoCell ? four != forced
                          : isQuick_ && previous != kNoCell && !inOneFive(previous, four) &&
                                board_.threatAt(four, attacker) < Threat::FourThree) {
      continue;
    }
    if (isQuick_ ? quickFoursLeft_-- <= 0 : counter_.isStopped()) {
      return false;
    }
    counter_.add(2);
    board_.play(four);
    const bool won = afterFour(plies, four);
    board_.undo();
    if (won) {
      found_.push_back(four);
      return true;
    }
  }
  if (!isQuick_ && !counter_.isStopped()) {
    noteFailure(cutShort_ ? plies : kAnyLength);
  }
  cutShort_ = cutShort_ || cutBefore;
  return false;
}

bool VcfSearch::afterFour(int plies, Cell four) {
  const Cell block = legalBlock();
  if (block == kNoCell) {
    const bool trapped = firstLegalPoint() != kNoCell;
    if (trapped) {
      found_.push_back(board_.cells(otherSide(board_.toMove()), Threat::Five).first());
    }
    return trapped;
  }
  if (plies < 3) {
    cutShort_ = true;
    return false;
  }
  board_.play(block);
  const bool won = attack(plies == kAnyLength ? plies : plies - 2, four);
  board_.undo();
  if (won) {
    found_.push_back(block);
  }
  return won;
}

Cell VcfSearch::legalBlock() const {
  Cell block = kNoCell;
  board_.cells(otherSide(board_.toMove()), Threat::Five).forEach([&](Cell cell) {
    block = block == kNoCell && !board_.isForbidden(cell) ? cell : block;
  });
  return block;
}

Cell VcfSearch::firstLegalPoint() const {
  for (Cell cell = cellOf({0, 0}); cell <= cellOf({board_.size() - 1, board_.size() - 1}); ++cell) {
    if (board_.isEmpty(cell) && !board_.isForbidden(cell)) {
      return cell;
    }
  }
  return kNoCell;
}

bool VcfSearch::wins(std::span<const Cell> line) {
  const Side attacker = board_.toMove();
  const CellSet& fives = board_.cells(attacker, Threat::Five);
  if (line.empty() || fives.contains(line[0])) {
    return !line.empty();
  }
  if (line.size() == 1 || !board_.isEmpty(line[0]) || board_.isForbidden(line[0])) {
    return false;
  }
  counter_.add(2);
  board_.play(line[0]);
  bool won = fives.contains(line[1]) && !board_.has(board_.toMove(), Threat::Five);
  if (won && board_.isForbidden(line[1])) {
    won = legalBlock() == kNoCell && firstLegalPoint() != kNoCell;
  } else if (won) {
    board_.play(line[1]);
    won = wins(line.subspan(2));
    board_.undo();
  }
  board_.undo();
  return won;
}

std::vector<Cell> VcfSearch::spoilersOf(std::span<const Cell> line) {
  std::vector<Cell> spoilers;
  for (Cell cell = cellOf({0, 0}); cell <= cellOf({board_.size() - 1, board_.size() - 1}); ++cell) {
    if (board_.isEmpty(cell) && !board_.isForbidden(cell)) {
      const bool makesFive = board_.cells(board_.toMove(), Threat::Five).contains(cell);
      board_.play(cell);
      if (makesFive || !wins(line)) {
        spoilers.push_back(cell);
      }
      board_.undo();
    }
  }
  return spoilers;
}

int VcfSearch::knownFailure() const {
  const std::uint64_t hash = splitMix(board_.hash());
  const std::uint64_t entry = failures_[hash >> 8U & (failures_.size() - 1)];
  return (entry ^ hash) <= kLengthBits ? static_cast<int>(entry & kLengthBits) : 0;
}

void VcfSearch::noteFailure(int plies) {
  constexpr std::size_t kMostEntries = std::size_t{1} << 21U;
  const auto put = [this](std::uint64_t entry) {
    failures_[entry >> 8U & (failures_.size() - 1)] = entry;
  };
  if (++failureCount_ > failures_.size() / 4 && failures_.size() < kMostEntries) {
    const auto old = std::exchange(failures_, std::vector<std::uint64_t>(2 * failures_.size()));
    for (const std::uint64_t entry : old) {
      if (entry != 0) {
        put(entry);
      }
    }
  }
  put((splitMix(board_.hash()) & ~kLengthBits) | static_cast<unsigned>(plies));
}

}  // namespace gomoku::engine
