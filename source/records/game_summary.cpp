#include "gomoku/records/game_summary.hpp"

#include <algorithm>

#include "gomoku/model/ascii.hpp"
#include "gomoku/model/rules/symmetry.hpp"

namespace gomoku {
namespace {

// An opening without a name has a leading 1 in its code, and then each move as two digits.
constexpr std::uint32_t kDigitBase = Board::kMaxSize;
constexpr std::size_t kOpeningMoves = 3;

/// Fewer if the game is shorter, or has set-up stones, a pass or a move off the board among them.
std::vector<Point> firstMovesOf(const GameTree& tree) {
  const Board board(tree.variant().size);
  std::vector<Point> moves;
  for (NodeId node = GameTree::kRoot; node != GameTree::kNone && moves.size() < kOpeningMoves;
       node = tree.firstChild(node)) {
    const auto move = tree.move(node);
    if (!tree.notes(node).setup.empty() ||
        (move && !(move->point && board.contains(*move->point)))) {
      break;
    }
    if (move) {
      moves.push_back(*move->point);
    }
  }
  return moves;
}

}  // namespace

OpeningId::OpeningId(const NamedOpening& named)
    : code_(static_cast<std::uint32_t>(&named - namedOpenings().data())) {}

OpeningId::OpeningId(const GameTree& game) {
  const std::vector<Point> moves = firstMovesOf(game);
  const int size = game.variant().size;
  if (moves.size() < kOpeningMoves) {
    return;
  }
  if (const NamedOpening* const opening = openingOf(moves, size)) {
    *this = OpeningId(*opening);
    return;
  }
  // The greatest code lies towards the top right, as the named openings are drawn.
  code_ = 0;
  for (const Symmetry symmetry : kSymmetries) {
    std::uint32_t code = 1;
    for (const Point move : moves) {
      const Point image = symmetry(move, size);
      code = (code * kDigitBase + image.row) * kDigitBase + image.column;
    }
    code_ = std::max(code_, code);
  }
}

const NamedOpening* OpeningId::named() const {
  return code_ < namedOpenings().size() ? &namedOpenings()[code_] : nullptr;
}

std::vector<Point> OpeningId::moves() const {
  if (code_ == kNone || named() != nullptr) {
    return {};
  }
  std::vector<Point> points;
  for (std::uint32_t rest = code_; rest > 1; rest /= kDigitBase * kDigitBase) {
    points.insert(points.begin(), Point{static_cast<int>(rest % kDigitBase),
                                        static_cast<int>(rest / kDigitBase % kDigitBase)});
  }
  return points;
}

GameSummary summaryOf(const GameTree& game) {
  const GameInfo& info = game.info();
  GameSummary summary{
      .black = info.black, .white = info.white, .date = info.date, .opening = OpeningId(game)};
  if (info.result) {
    summary.winner = info.result->winner;
  }
  for (NodeId node = GameTree::kRoot; node != GameTree::kNone; node = game.firstChild(node)) {
    const auto move = game.move(node);
    summary.length += move && move->point ? 1 : 0;
  }
  return summary;
}

std::optional<int> dateKeyOf(std::string_view date, int missing) {
  constexpr std::size_t kDigitsOfWholeDate = 8;
  const auto takeDigits = [&] {
    takeWhile(date, [](char byte) { return !isAsciiDigit(byte); });
    return takeWhile(date, isAsciiDigit);
  };
  const std::string_view year = takeDigits();
  if (year.empty() || year.size() >= kDigitsOfWholeDate) {
    return parseInteger(year.substr(0, kDigitsOfWholeDate));
  }
  const int month = std::min(parseInteger(takeDigits()).value_or(missing), 99);
  const int day = std::min(parseInteger(takeDigits()).value_or(missing), 99);
  return (std::min(parseInteger(year).value_or(0), 9999) * 100 + month) * 100 + day;
}

}  // namespace gomoku
