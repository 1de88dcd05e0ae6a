#include "gomoku/records/record.hpp"

#include "gomoku/model/game/replay.hpp"
#include "gomoku/records/parsers.hpp"
#include "gomoku/records/text.hpp"
#include "records/decoding.hpp"

namespace gomoku {
namespace {

RecordFormat formatOf(std::string_view text) {
  // Either may be quoted in the other, so the one that starts first is the record.
  const std::size_t sgfStart = findSgf(text);
  if (findPsq(text.substr(0, sgfStart)) != std::string_view::npos) {
    return RecordFormat::Psq;
  }
  return sgfStart == std::string_view::npos ? RecordFormat::MoveList : RecordFormat::Sgf;
}

std::vector<ParsedGame> parseAs(RecordFormat format, std::string_view text) {
  if (format == RecordFormat::Sgf) {
    return parseSgf(text);
  }
  return format == RecordFormat::Psq ? parsePsq(text) : parseMoveList(text);
}

/// The first rule under which the main line is legal, or else gets furthest.
Rule ruleThatFits(const GameTree& game) {
  Rule best = Rule::Freestyle;
  int furthest = 0;
  for (const Rule rule : allRules()) {
    const Variant variant{rule, game.variant().size};
    if (!variant.isOffered()) {
      continue;
    }
    const auto stop = replayMainLine(game, variant).stop;
    if (!stop) {
      return rule;
    }
    if (stop->number > furthest) {
      furthest = stop->number;
      best = rule;
    }
    if (stop->reason != Refusal::GameOver) {
      break;  // No rule gets past a point that is taken or off the board.
    }
  }
  return best;
}

}  // namespace

GameTree gameOfMoves(int boardSize, const std::vector<Point>& moves) {
  GameTree game({.size = boardSize});
  NodeId node = GameTree::kRoot;
  Stone stone = Stone::Black;
  for (const Point point : moves) {
    node = game.addChild(node);
    game.setMove(node, {stone, point});
    stone = opponentOf(stone);
  }
  return game;
}

Record readRecord(std::string_view bytes, const Transcoder& transcode, std::optional<Rule> rule) {
  if (bytes.size() > kMaxRecordBytes) {
    throw RecordError(RecordFault::TooLarge);
  }
  const std::string text = decodeRecord(bytes, transcode);
  if (trimSpace(text).empty()) {
    throw RecordError(RecordFault::Empty);
  }
  Record record{.format = formatOf(text)};
  for (auto& [game, namedRule] : parseAs(record.format, text)) {
    const std::optional<Rule> known = rule ? rule : namedRule;
    game.setVariant({known ? *known : ruleThatFits(game), game.variant().size});
    if (!game.variant().isOffered()) {
      throw RecordError(RecordFault::RenjuSize, {.game = static_cast<int>(record.games.size()) + 1},
                        std::to_string(game.variant().size));
    }
    record.games.push_back(std::move(game));
    record.ruleGuessed.push_back(!known);
  }
  return record;
}

}  // namespace gomoku
