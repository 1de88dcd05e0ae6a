#include <algorithm>
#include <bitset>

#include "gomoku/model/ascii.hpp"
#include "gomoku/model/game/replay.hpp"
#include "gomoku/model/translatable.hpp"
#include "gomoku/records/format.hpp"

// A byte for the number of moves, and one for each: 15 times the row plus the column, from the top
// left. That is RenLib's way round; Yixin-Board shows the same bytes mirrored.
namespace gomoku {
namespace {

constexpr int kPosLines = 15;
constexpr unsigned char kPosPass = 0xF0;

bool holdsBinaryPos(std::string_view bytes) {
  if (bytes.size() < 2 || static_cast<unsigned char>(bytes[0]) != bytes.size() - 1) {
    return false;
  }
  std::bitset<256> taken;
  for (const auto byte : std::vector<unsigned char>(bytes.begin() + 1, bytes.end())) {
    if (byte != kPosPass && (byte >= kPosLines * kPosLines || taken[byte])) {
      return false;
    }
    taken.set(byte);
  }
  // A short move list after a blank line can have just the right length.
  const bool looksLikeText =
      isAsciiSpace(bytes[0]) &&
      std::ranges::all_of(bytes,
                          [](char byte) { return isAsciiWordPart(byte) || isAsciiSpace(byte); }) &&
      3 * std::ranges::count_if(bytes, isAsciiDigit) >= std::ssize(bytes);
  return !looksLikeText;
}

void readBinaryPos(GameReading& game) {
  for (const char stored : game.text.substr(1)) {
    const auto byte = static_cast<unsigned char>(stored);
    game.addMove(byte == kPosPass
                     ? std::nullopt
                     : std::optional(Point{byte % kPosLines, kPosLines - 1 - byte / kPosLines}),
                 {});
  }
}

std::string writeBinaryPos(const GameTree& game, const Stamp& /*stamp*/) {
  constexpr std::size_t kMostMoves = 255;
  std::string bytes;
  for (const auto& [stone, point] : replayMainLine(game).moves) {
    if ((point && !Board(kPosLines).contains(*point)) || bytes.size() == kMostMoves) {
      throw RecordError(RecordFault::OnlyFifteenLines);
    }
    bytes += static_cast<char>(point ? kPosLines * (kPosLines - 1 - point->row) + point->column
                                     : kPosPass);
  }
  return static_cast<char>(bytes.size()) + bytes;
}

}  // namespace

Format binaryPosFormat() {
  return {.keyword = "binpos",
          .name = translatable("RenLib position"),
          .extensions = {"pos"},
          .read = readBinaryPos,
          .write = writeBinaryPos,
          .cannotHold = {Loss::Variations, Loss::Comments, Loss::SetupStones, Loss::Labels,
                         Loss::OtherGames, Loss::IllegalMoves, Loss::MoveColours, Loss::SideToMove,
                         Loss::Rule, Loss::Size},
          .impliedSize = [](const std::vector<Point>&) { return kPosLines; },
          .holds = holdsBinaryPos};
}

}  // namespace gomoku
