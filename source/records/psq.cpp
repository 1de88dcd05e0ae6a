#include <algorithm>

#include "gomoku/records/parsers.hpp"
#include "gomoku/records/text.hpp"

namespace gomoku {
namespace {

bool isPsqSeparator(char byte) {
  return byte == ',' || byte == ';' || isAsciiSpace(byte);
}

/// What follows "Piskvorky", if `line` is a header.
std::optional<std::string_view> psqHeaderFields(std::string_view line) {
  constexpr std::string_view kMagic = "piskvorky";
  takeWhile(line, [](char byte) { return byte == '"' || isAsciiSpace(byte); });
  if (line.size() <= kMagic.size() || asciiLower(line.substr(0, kMagic.size())) != kMagic) {
    return std::nullopt;
  }
  line = trimSpace(line.substr(kMagic.size()));
  return !line.empty() && isAsciiDigit(line.front()) ? std::optional(line) : std::nullopt;
}

/// Reads "x,y" or "x,y,ms", counted from 1 at the top left.
std::optional<Point> psqMove(std::string_view line, int size) {
  constexpr int kFarOff = 99;
  std::array<int, 2> numbers{};
  for (int& number : numbers) {
    const auto parsed =
        parseInteger(takeWhile(line, [](char byte) { return !isPsqSeparator(byte); }));
    if (!parsed) {
      return std::nullopt;
    }
    number = std::clamp(*parsed, -kFarOff, kFarOff);
    takeWhile(line, isPsqSeparator);
  }
  takeWhile(line, [](char byte) {
    return isAsciiDigit(byte) || byte == '-' || byte == '.' || isPsqSeparator(byte);
  });
  return line.empty() ? std::optional(Point{numbers[0] - 1, size - numbers[1]}) : std::nullopt;
}

class PsqParser {
 public:
  explicit PsqParser(std::string_view text)
      : text_(text), rest_(text.substr(std::min(findPsq(text), text.size()))) {}

  std::vector<ParsedGame> parse() {
    std::vector<ParsedGame> games;
    while (!rest_.empty()) {
      if (games.size() == kMaxRecordGames) {
        throw errorAt(RecordFault::TooManyGames, text_, rest_);
      }
      games.push_back(readGame());
    }
    return games;
  }

 private:
  ParsedGame readGame() {
    countNode(rest_);
    const std::string_view header = *psqHeaderFields(takeLine(rest_));
    const int size = sizeIn(header);
    std::vector<Point> moves;
    // Two names, an error code and a league at the most; what follows is prose.
    std::vector<std::string_view> trailer;
    for (std::string_view ahead = rest_; !ahead.empty(); rest_ = ahead) {
      std::string_view line = takeLine(ahead);
      if (psqHeaderFields(line)) {
        break;
      }
      takeWhile(line, isPsqSeparator);
      while (!line.empty() && isPsqSeparator(line.back())) {
        line.remove_suffix(1);
      }
      const auto move = psqMove(line, size);
      if (move && trailer.empty()) {
        countNode(line);
        moves.push_back(*move);
      } else if (move && !endsMoves(trailer)) {
        throw errorAt(RecordFault::UnexpectedText, text_, trailer.front());
      } else if (!line.empty() && trailer.size() < 4) {
        trailer.push_back(line);
      }
    }
    ParsedGame game{gameOfMoves(size, moves), std::nullopt};
    readTrailer(trailer, header.ends_with(" 1") || header.ends_with(",1"), game);
    return game;
  }

  static bool endsMoves(const std::vector<std::string_view>& trailer) {
    return trailer.front() == "-1" || (trailer.size() > 2 && parseInteger(trailer[2]));
  }

  int sizeIn(std::string_view header) const {
    const std::string_view dimensions = header.substr(0, header.find_first_of(",;\t"));
    const std::size_t cross = dimensions.find_first_of("xX");
    const auto width = parseInteger(trimSpace(dimensions.substr(0, cross)));
    if (!width || parseInteger(trimSpace(dimensions.substr(cross + 1))) != width ||
        !Variant{.size = *width}.isOffered()) {
      throw errorAt(RecordFault::BadSize, text_, dimensions);
    }
    return *width;
  }

  void readTrailer(const std::vector<std::string_view>& trailer, bool secondPlayerBegan,
                   ParsedGame& game) const {
    bool isJudged = false;
    for (const std::string_view line : trailer) {
      std::string_view league = line;
      if (takeWhile(league, isAsciiDigit).empty() || league.empty() ||
          !isPsqSeparator(league.front())) {
        continue;
      }
      takeWhile(league, isPsqSeparator);
      if (isAsciiLetter(league.front())) {
        isJudged = true;
        game.namedRule = ruleCalled(league);
      } else if (line.data() == trailer.front().data()) {
        throw errorAt(RecordFault::BadPoint, text_, line);
      }
    }
    if (trailer.size() > 2 && !parseInteger(trailer[0]) && parseInteger(trailer[2])) {
      // The judge names Black first; Piskvork keeps its own order of the players.
      const std::size_t black = secondPlayerBegan && !isJudged ? 1 : 0;
      game.tree.editNotes(GameTree::kRoot).others = {{"PB", {std::string(trailer[black])}},
                                                     {"PW", {std::string(trailer[1 - black])}}};
    }
  }

  void countNode(std::string_view where) {
    if (++nodeCount_ > kMaxRecordNodes) {
      throw errorAt(RecordFault::TooManyNodes, text_, where);
    }
  }

  std::string_view text_;
  std::string_view rest_;
  int nodeCount_ = 0;
};

}  // namespace

std::size_t findPsq(std::string_view text) {
  for (std::string_view rest = text; !rest.empty();) {
    const std::size_t start = text.size() - rest.size();
    if (psqHeaderFields(takeLine(rest))) {
      return start;
    }
  }
  return std::string_view::npos;
}

std::vector<ParsedGame> parsePsq(std::string_view text) {
  return PsqParser(text).parse();
}

std::string writePsq(int boardSize, const std::vector<Point>& moves) {
  const std::string side = std::to_string(boardSize);
  std::string text = "Piskvorky " + side + "x" + side + ", 0:0, 0\n";
  for (const Point move : moves) {
    text += std::to_string(move.column + 1) + "," + std::to_string(boardSize - move.row) + ",0\n";
  }
  return text + "-1\n";
}

}  // namespace gomoku
