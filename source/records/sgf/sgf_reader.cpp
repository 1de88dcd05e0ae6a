#include <algorithm>

#include "gomoku/records/parsers.hpp"
#include "gomoku/records/text.hpp"
#include "records/sgf/go_signs.hpp"
#include "records/sgf/sgf_header.hpp"
#include "records/sgf/sgf_values.hpp"

namespace gomoku {
namespace {

using SgfToken = SgfLexer::Token;

bool isMoveKey(std::string_view key) {
  return key == "B" || key == "W";
}

/// Counts towards one of the limits.
class Allowance {
 public:
  Allowance(std::string_view text, int limit, RecordFault fault)
      : text_(text), left_(limit), fault_(fault) {}

  void spend(std::string_view where, int amount = 1) {
    left_ -= amount;
    if (left_ < 0) {
      throw errorAt(fault_, text_, where);
    }
  }

 private:
  std::string_view text_;
  int left_;
  RecordFault fault_;
};

/// Says where a node begins, whether or not its semicolon was written.
class NodeSplitter {
 public:
  bool startsNode(SgfToken token, bool isMove) {
    const bool starts = token == SgfToken::Node ||
                        (token == SgfToken::Property && (!inNode_ || (isMove && hasMove_)));
    inNode_ = token == SgfToken::Node || token == SgfToken::Property;
    hasMove_ = isMove || (hasMove_ && !starts);
    return starts;
  }

 private:
  bool inNode_ = false;
  bool hasMove_ = false;
};

/// Checks syntax and limits without building anything, so that a refusal is quick and takes no
/// memory. Returns where each game starts.
std::vector<std::size_t> surveyGames(std::string_view text, Allowance& values) {
  Allowance games(text, kMaxRecordGames, RecordFault::TooManyGames);
  Allowance nodes(text, kMaxRecordNodes, RecordFault::TooManyNodes);
  std::vector<std::size_t> starts;
  for (std::size_t start = findSgf(text); start != std::string_view::npos;) {
    games.spend(text.substr(start));
    starts.push_back(start);
    SgfLexer lexer(text, start);
    NodeSplitter splitter;
    for (SgfToken token = lexer.next(); token != SgfToken::End; token = lexer.next()) {
      const bool isMove = token == SgfToken::Property && isMoveKey(lexer.key());
      if (splitter.startsNode(token, isMove)) {
        nodes.spend(lexer.spelling());
      }
      while (!isMove && lexer.nextValue()) {
        values.spend(lexer.spelling());
      }
    }
    // After one closing bracket too many, the remaining moves would pass for prose.
    std::string_view after = text.substr(lexer.offset());
    takeWhile(after, [](char byte) { return byte == ')' || isAsciiSpace(byte); });
    if (after.starts_with(";B[") || after.starts_with(";W[")) {
      throw errorAt(RecordFault::UnexpectedText, text, after);
    }
    start = findSgfGame(text, lexer.offset());
  }
  return starts;
}

class SgfGameBuilder {
 public:
  SgfGameBuilder(std::string_view text, std::size_t start, int size, Allowance& values)
      : text_(text), lexer_(text, start), size_(size), values_(values), game_({.size = size}) {}

  GameTree build() && {
    std::vector<NodeId> branchPoints;
    NodeSplitter splitter;
    bool hasRoot = false;
    for (SgfToken token = lexer_.next(); token != SgfToken::End; token = lexer_.next()) {
      const std::string key = token == SgfToken::Property ? lexer_.key() : std::string();
      if (splitter.startsNode(token, isMoveKey(key))) {
        inFirstNode_ = !hasRoot || (inFirstNode_ && isMoveKey(key));
        node_ = hasRoot ? game_.addChild(node_) : GameTree::kRoot;
        hasRoot = true;
      }
      if (token == SgfToken::Property) {
        readProperty(key);
      } else if (token == SgfToken::Open) {
        hasRoot = !branchPoints.empty();
        branchPoints.push_back(node_);
        inFirstNode_ = false;
      } else if (token == SgfToken::Close) {
        node_ = branchPoints.back();
        branchPoints.pop_back();
        inFirstNode_ = false;
      }
    }
    dropPlainRuleName();
    return std::move(game_);
  }

 private:
  void readProperty(const std::string& key) {
    if (isMoveKey(key)) {
      readMove(key);
    } else if (key == "AB" || key == "AW") {
      readSetup(key == "AB" ? Stone::Black : Stone::White);
    } else if (key == "AE") {
      readSetup(Stone::None);
    } else if (key == "C") {
      readComment();
    } else if (!(key == "LB" && readLabels()) && !(key == "PL" && readTurn()) &&
               !isWrittenAnew(key)) {
      keepProperty(key);
    }
  }

  void readMove(const std::string& key) {
    if (node_ == GameTree::kRoot) {
      node_ = game_.addChild(node_);
    }
    const std::string_view value = *lexer_.nextValue();
    if (const auto extra = lexer_.nextValue()) {
      throw errorAt(RecordFault::UnexpectedText, text_, *extra);
    }
    if (isSgfPass(value, size_)) {
      game_.editNotes(node_).others.push_back({key, {std::string(value)}});
    } else {
      game_.setMove(node_, {key == "B" ? Stone::Black : Stone::White, pointIn(value)});
    }
  }

  Point pointIn(std::string_view value) const {
    const auto point = parseSgfPoint(value, size_);
    if (!point) {
      throw errorAt(RecordFault::BadPoint, text_, value);
    }
    return *point;
  }

  void readSetup(Stone stone) {
    while (const auto value = lexer_.nextValue()) {
      if (trimSpace(*value).empty()) {
        continue;
      }
      const std::size_t colon = value->find(':');
      const Point one = pointIn(value->substr(0, colon));
      const Point other = colon == std::string_view::npos ? one : pointIn(value->substr(colon + 1));
      const auto [left, right] = std::minmax(one.column, other.column);
      const auto [bottom, top] = std::minmax(one.row, other.row);
      values_.spend(*value, (right - left + 1) * (top - bottom + 1) - 1);
      std::vector<Placement>& setup = game_.editNotes(node_).setup;
      for (int row = top; row >= bottom; --row) {
        for (int column = left; column <= right; ++column) {
          setup.push_back({stone, {column, row}});
        }
      }
    }
  }

  void readComment() {
    while (const auto value = lexer_.nextValue()) {
      std::string& comment = game_.editNotes(node_).comment;
      comment += comment.empty() ? "" : "\n";
      comment += unescapeSgf(*value, SgfText::Plain);
    }
  }

  /// False, with nothing read, unless every value is a point and a text.
  bool readLabels() {
    std::vector<Label> found;
    SgfLexer ahead = lexer_;
    while (const auto value = ahead.nextValue()) {
      const std::size_t colon = value->find(':');
      const auto point = parseSgfPoint(value->substr(0, colon), size_);
      if (!point || colon == std::string_view::npos) {
        return false;
      }
      found.push_back({*point, unescapeSgf(value->substr(colon + 1), SgfText::Plain)});
    }
    lexer_ = ahead;
    std::vector<Label>& labels = game_.editNotes(node_).labels;
    labels.insert(labels.end(), std::make_move_iterator(found.begin()),
                  std::make_move_iterator(found.end()));
    return true;
  }

  bool readTurn() {
    const std::string side = asciiLower(trimSpace(*SgfLexer(lexer_).nextValue()));
    const bool isBlack = side == "b" || side == "1";
    if (!isBlack && side != "w" && side != "2") {
      return false;
    }
    game_.editNotes(node_).turn = isBlack ? Stone::Black : Stone::White;
    return true;
  }

  /// Whether writeSgf makes this property from the variant, so that keeping it would double it.
  bool isWrittenAnew(std::string_view key) const {
    if (key == "RU") {
      return inFirstNode_ &&
             trimSpace(unescapeSgf(*SgfLexer(lexer_).nextValue(), SgfText::Plain)).empty();
    }
    return key == "FF" || key == "GM" || key == "CA" || key == "SZ" || key == kOwnRuleProperty;
  }

  /// A lone RU in our own spelling says no more than the variant does.
  void dropPlainRuleName() {
    const std::vector<Property>& others = game_.notes(GameTree::kRoot).others;
    const auto isRule = [](const Property& property) { return property.name == "RU"; };
    if (std::count_if(others.begin(), others.end(), isRule) != 1) {
      return;
    }
    for (const Rule rule : allRules()) {
      std::erase(game_.editNotes(GameTree::kRoot).others,
                 Property{"RU", {std::string(traitsOf(rule).name)}});
    }
  }

  void keepProperty(const std::string& key) {
    const bool isGameInfo = isPlainTextProperty(key) && key != "N";
    Property property{isPlainTextProperty(key) ? key : std::string(lexer_.spelling()), {}};
    while (const auto value = lexer_.nextValue()) {
      property.values.push_back(unescapeSgf(*value, textKindOf(key)));
    }
    // Where moves share the first node with the players' names, the names stay at the root.
    game_.editNotes(inFirstNode_ && isGameInfo ? GameTree::kRoot : node_)
        .others.push_back(std::move(property));
  }

  std::string_view text_;
  SgfLexer lexer_;
  int size_;
  Allowance& values_;
  GameTree game_;
  NodeId node_ = GameTree::kRoot;
  bool inFirstNode_ = false;
};

}  // namespace

std::size_t findSgf(std::string_view text) {
  return findSgfGame(text, 0);
}

std::vector<ParsedGame> parseSgf(std::string_view text) {
  Allowance values(text, kMaxRecordValues, RecordFault::TooManyValues);
  std::vector<ParsedGame> games;
  for (const std::size_t start : surveyGames(text, values)) {
    const SgfHeader header = readSgfHeader(text, start);
    games.push_back({SgfGameBuilder(text, start, header.size, values).build(), header.rule});
    if (header.mayBeGo && isPlayedLikeGo(games.back().tree)) {
      throw RecordError(RecordFault::GameOfGo, {.game = static_cast<int>(games.size())});
    }
  }
  return games;
}

}  // namespace gomoku
