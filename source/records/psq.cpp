#include <algorithm>
#include <array>

#include "gomoku/model/ascii.hpp"
#include "gomoku/model/game/replay.hpp"
#include "gomoku/model/translatable.hpp"
#include "gomoku/records/format.hpp"

namespace gomoku {
namespace {

/// Two people, of whom the first began.
constexpr std::string_view kPlainPlayers = ", 0:0, 0";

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

std::size_t findPsq(std::string_view text) {
  for (std::string_view rest = text; !rest.empty();) {
    const std::size_t start = text.size() - rest.size();
    if (psqHeaderFields(takeLine(rest))) {
      return start;
    }
  }
  return std::string_view::npos;
}

void splitPsq(Contents& contents) {
  for (std::string_view rest = contents.text.substr(findPsq(contents.text)); !rest.empty();) {
    std::string_view body = rest;
    takeLine(body);
    const std::size_t length = rest.size() - body.size() + std::min(findPsq(body), body.size());
    contents.addGame(rest.substr(0, length));
    rest.remove_prefix(length);
  }
}

struct PsqMove {
  Point point;
  bool isTimed = false;
};

/// Reads "x,y" or "x,y,ms", counted from 1 at the top left.
std::optional<PsqMove> psqMove(std::string_view line, int size) {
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
  const std::string_view time = takeWhile(line, [](char byte) {
    return isAsciiDigit(byte) || byte == '-' || byte == '.' || isPsqSeparator(byte);
  });
  if (!line.empty()) {
    return std::nullopt;
  }
  return PsqMove{{numbers[0] - 1, size - numbers[1]}, !time.empty() && time != "0"};
}

int psqSize(std::string_view header, std::string_view text) {
  const std::string_view dimensions = header.substr(0, header.find_first_of(",;\t"));
  const std::size_t cross = dimensions.find_first_of("xX");
  const auto width = parseInteger(trimSpace(dimensions.substr(0, cross)));
  if (!width || parseInteger(trimSpace(dimensions.substr(cross + 1))) != width ||
      !Variant{.size = *width}.isOffered()) {
    throw errorAt(RecordFault::BadSize, text, dimensions);
  }
  return *width;
}

bool endsPsqMoves(const std::vector<std::string_view>& trailer) {
  return trailer.front() == "-1" || (trailer.size() > 2 && parseInteger(trailer[2]));
}

/// One that is mistyped or cut off.
bool couldBePsqMove(std::string_view line) {
  return line.find(',') != std::string_view::npos || parseInteger(line).value_or(0) > 0;
}

void readPsqTrailer(const std::vector<std::string_view>& trailer, bool secondPlayerBegan,
                    GameReading& game) {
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
      throw errorAt(RecordFault::BadPoint, game.text, line);
    }
  }
  if (trailer.size() > 2 && !parseInteger(trailer[0]) && parseInteger(trailer[2])) {
    // The judge names Black first; Piskvork keeps its own order of the players.
    const std::size_t black = secondPlayerBegan && !isJudged ? 1 : 0;
    game.tree.editInfo().black = trailer[black];
    game.tree.editInfo().white = trailer[1 - black];
  } else if (!isJudged && !trailer.empty() && couldBePsqMove(trailer.front())) {
    game.remark(RemarkKind::SkippedText, trailer.front());
  }
}

void readPsq(GameReading& game) {
  std::string_view rest = game.text;
  const std::string_view header = *psqHeaderFields(takeLine(rest));
  const int size = psqSize(header, game.text);
  game.tree.setVariant({.size = size});
  game.dropsText = !header.ends_with(kPlainPlayers);
  // Two names, an error code and a league at the most; what follows is prose.
  std::vector<std::string_view> trailer;
  while (!rest.empty()) {
    std::string_view line = takeLine(rest);
    takeWhile(line, isPsqSeparator);
    while (!line.empty() && isPsqSeparator(line.back())) {
      line.remove_suffix(1);
    }
    const auto move = psqMove(line, size);
    if (move && trailer.empty()) {
      game.addMove(move->point, line);
      game.dropsText = game.dropsText || move->isTimed;
    } else if (move && !endsPsqMoves(trailer)) {
      throw errorAt(RecordFault::UnexpectedText, game.text, trailer.front());
    } else if (!line.empty() && trailer.size() < 4) {
      trailer.push_back(line);
      game.dropsText = game.dropsText || line != "-1";
    }
  }
  readPsqTrailer(trailer, header.ends_with(" 1") || header.ends_with(",1"), game);
}

std::string writePsq(const GameTree& game, const Stamp& /*stamp*/) {
  const int size = game.variant().size;
  const std::string side = std::to_string(size);
  std::string text = "Piskvorky " + side + "x" + side + std::string(kPlainPlayers) + '\n';
  const MainLine line = replayMainLine(game);
  for (const Point move : line.position.moves()) {
    text += std::to_string(move.column + 1) + "," + std::to_string(size - move.row) + ",0\n";
  }
  return text + "-1\n";
}

}  // namespace

Format psqFormat() {
  using enum Loss;
  return {.keyword = "psq",
          .name = translatable("Piskvork PSQ"),
          .extensions = {"psq"},
          .find = findPsq,
          .split = splitPsq,
          .read = readPsq,
          .write = writePsq,
          .cannotHold = {Variations, Comments, SetupStones, Labels, Details, OtherGames,
                         IllegalMoves, Passes, MoveColours, Rule}};
}

}  // namespace gomoku
