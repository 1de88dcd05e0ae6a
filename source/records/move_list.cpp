#include <algorithm>

#include "gomoku/records/parsers.hpp"
#include "gomoku/records/text.hpp"

namespace gomoku {
namespace {

bool isMoveSeparator(char byte) {
  return isAsciiSpace(byte) ||
         std::string_view(",;.:()[]->|/#\"'`").find(byte) != std::string_view::npos;
}

/// Whether some word of `line` starts with a point, so that skipping the line could lose moves.
bool mentionsPoint(std::string_view line) {
  while (!line.empty()) {
    takeWhile(line, [](char byte) { return !isAsciiWordPart(byte); });
    std::string_view word = takeWhile(line, isAsciiWordPart);
    takeWhile(word, isAsciiDigit);
    if (word.size() > 1 && isAsciiLetter(word[0]) && isAsciiDigit(word[1])) {
      return true;
    }
  }
  return false;
}

/// Whether `rest` of a line is words or a score, and not a mistyped move such as "jj10" or "j".
bool isClosingRemark(std::string_view rest) {
  if (mentionsPoint(rest)) {
    return false;
  }
  if (!isAscii(rest.front()) || trimSpace(rest) == "1-0" || trimSpace(rest) == "0-1") {
    return true;
  }
  const std::string_view word = takeWhile(rest, isAsciiWordPart);
  return word.size() > 2 && std::all_of(word.begin(), word.end(), isAsciiLetter);
}

class MoveListParser {
 public:
  explicit MoveListParser(std::string_view text) : text_(text) {}

  std::vector<Point> parse() && {
    std::optional<std::string_view> proseAfterMoves;
    for (std::string_view rest = text_; !rest.empty();) {
      std::string_view line = takeLine(rest);
      if (!mentionsPoint(line)) {
        if (!moves_.empty() && !proseAfterMoves &&
            !std::all_of(line.begin(), line.end(), isMoveSeparator)) {
          proseAfterMoves = trimSpace(line);
        }
        continue;
      }
      if (proseAfterMoves) {
        throw errorAt(RecordFault::UnexpectedText, text_, *proseAfterMoves);
      }
      // A heading on the same line, as in "Moves: h8 i9".
      const std::size_t colon = line.find(':');
      if (moves_.empty() && colon != std::string_view::npos &&
          !mentionsPoint(line.substr(0, colon))) {
        line.remove_prefix(colon + 1);
      }
      proseAfterMoves = readLine(line);
    }
    if (moves_.empty() || !Board(Board::kMaxSize).contains(moves_.front())) {
      throw RecordError(RecordFault::NotARecord);
    }
    return std::move(moves_);
  }

 private:
  /// Returns the remark that ends the line, if there is one.
  std::optional<std::string_view> readLine(std::string_view line) {
    for (takeWhile(line, isMoveSeparator); !line.empty(); takeWhile(line, isMoveSeparator)) {
      const std::string_view start = line;
      if (!(isAsciiDigit(line.front()) ? takeMoveNumber(line) : takeMove(line))) {
        if (!moves_.empty() && isClosingRemark(start)) {
          return start;
        }
        throw errorAt(moves_.empty() ? RecordFault::NotARecord : RecordFault::UnexpectedText, text_,
                      start);
      }
    }
    return std::nullopt;
  }

  /// Any other number is more likely a point that has lost its letter.
  bool takeMoveNumber(std::string_view& line) {
    const auto number = parseInteger(takeWhile(line, isAsciiDigit));
    const int played = static_cast<int>(moves_.size());
    isNumbered_ = true;
    return number == played + 1 || (played % 2 == 0 && number == played / 2 + 1);
  }

  bool takeMove(std::string_view& line) {
    std::string_view after = line.substr(1);
    std::string_view digits = takeWhile(after, isAsciiDigit);
    // In "1.h82.i9" the next move's number runs on from the row.
    if (isNumbered_ && after.size() > 1 && after[0] == '.' && isAsciiLetter(after[1])) {
      const std::string next = std::to_string(moves_.size() + 2);
      digits.remove_suffix(digits.size() > next.size() && digits.ends_with(next) ? next.size() : 0);
    }
    const auto point =
        digits.size() > 2 ? std::nullopt : parsePoint(line.substr(0, 1 + digits.size()));
    if (!point) {
      return false;
    }
    if (moves_.size() + 1 >= kMaxRecordNodes) {
      throw errorAt(RecordFault::TooManyNodes, text_, line);
    }
    moves_.push_back(*point);
    line.remove_prefix(1 + digits.size());
    return true;
  }

  std::string_view text_;
  std::vector<Point> moves_;
  bool isNumbered_ = false;
};

}  // namespace

int sizeForMoveList(const std::vector<Point>& moves) {
  const Board classic;
  const Board largest(Board::kMaxSize);
  const auto needsLargest = [&](Point move) {
    return !classic.contains(move) && largest.contains(move);
  };
  return std::any_of(moves.begin(), moves.end(), needsLargest) ? largest.size() : classic.size();
}

std::vector<ParsedGame> parseMoveList(std::string_view text) {
  const std::string narrow = narrowed(text);
  const std::vector<Point> moves = MoveListParser(narrow).parse();
  std::vector<ParsedGame> games;
  games.push_back({gameOfMoves(sizeForMoveList(moves), moves), std::nullopt});
  return games;
}

std::string writeMoveList(const std::vector<Point>& moves) {
  std::string text;
  for (const Point move : moves) {
    text += asciiLower(pointName(move));
  }
  return text;
}

}  // namespace gomoku
