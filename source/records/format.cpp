#include "gomoku/records/format.hpp"

#include <algorithm>

namespace gomoku {

Format sgfFormat();
Format psqFormat();
Format playOkFormat();
Format moveListFormat();
Format renLibFormat();
Format binaryPosFormat();
Format renjuNetFormat();
Format yixinFormat();

const std::vector<Format>& allFormats() {
  static const std::vector table{sgfFormat(),      psqFormat(),    playOkFormat(),
                                 moveListFormat(), renLibFormat(), binaryPosFormat(),
                                 renjuNetFormat(), yixinFormat()};
  return table;
}

const Format* formatWithKeyword(std::string_view keyword) {
  const auto found = std::ranges::find(allFormats(), keyword, &Format::keyword);
  return found == allFormats().end() ? nullptr : &*found;
}

const Format* binaryFormatOf(std::string_view bytes) {
  const auto found = std::ranges::find_if(allFormats(), [&](const Format& format) {
    return format.holds != nullptr && format.holds(bytes);
  });
  return found == allFormats().end() ? nullptr : &*found;
}

const Format& fullFormat() {
  return allFormats().front();
}

void Contents::addGame(std::string_view game) {
  if (games.size() == kMaxRecordGames) {
    throw errorAt(RecordFault::TooManyGames, text, game);
  }
  games.push_back(game);
}

void GameReading::remark(RemarkKind kind, std::string_view culprit) {
  // Nobody reads more, and each costs a count of the lines before it.
  constexpr std::size_t kMostRemarks = 20;
  dropsText = dropsText || kind != RemarkKind::BracketInText;
  if (remarks.size() < kMostRemarks) {
    remarks.push_back({kind, placeIn(text, culprit), excerptOf(culprit)});
  }
}

NodeId GameReading::addNode(NodeId parent, std::string_view where) {
  if (tree.nodeCount() >= static_cast<NodeId>(limits.nodes)) {
    throw errorAt(RecordFault::TooManyNodes, text, where);
  }
  return tree.addChild(parent);
}

void GameReading::addMove(std::optional<Point> point, std::string_view where) {
  const NodeId node = addNode(tree.nodeCount() - 1, where);
  tree.setMove(node, {toMove, point});
  toMove = opponentOf(toMove);
}

void GameReading::addAction(const Action& action, std::string_view where) {
  tree.setAction(addNode(tree.nodeCount() - 1, where), action);
}

}  // namespace gomoku
