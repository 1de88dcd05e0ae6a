#include <map>
#include <set>

#include "gomoku/model/ascii.hpp"
#include "gomoku/model/translatable.hpp"
#include "records/renju_net/renju_net.hpp"

namespace gomoku {
namespace renju_net {
namespace {

std::size_t findDatabase(std::string_view text) {
  const std::size_t root = text.find("<database");
  const bool beginsAsXml = root != std::string_view::npos && trimSpace(text).starts_with('<');
  return beginsAsXml ? 0 : root;
}

std::vector<std::string> wordsIn(std::string_view text) {
  std::vector<std::string> words;
  const auto isGap = [](char byte) { return byte == ',' || isAsciiSpace(byte); };
  for (takeWhile(text, isGap); !text.empty(); takeWhile(text, isGap)) {
    words.emplace_back(takeWhile(text, [&](char byte) { return !isGap(byte); }));
  }
  return words;
}

class GameElementReader {
 public:
  explicit GameElementReader(GameReading& game)
      : game_(game), xml_(game.text), element_(xml_.root().first_child()) {}

  void read() {
    if (!xml_.isWellFormed()) {
      throw errorAt(RecordFault::Damaged, game_.text, game_.text);
    }
    const pugi::xml_node moves = element_.child("move");
    const pugi::xml_node comment = element_.child("info");
    for (const pugi::xml_node child : element_.children()) {
      if (child != moves && child != comment) {
        passOver(child);
      }
    }
    readMoves(textWithin(moves));
    game_.tree.editNotes(GameTree::kRoot).comment = textWithin(comment);
    readRule();
    readPlayersAndResult();
    readTournament();
    const std::string ruleName = referredField("rule", "rule", "name");
    // This comes last, since it takes whatever the others have left.
    keepProperty("GC", ruleName + unreadAttributes());
  }

 private:
  std::string attribute(const char* name) const {
    return plainText(element_.attribute(name).value());
  }

  /// A field of the player, rule or tournament whose id stands in the attribute `reference`.
  std::string referredField(const char* reference, std::string_view kind, std::string_view field) {
    const auto found = game_.shared.find(sharedKey(kind, attribute(reference), field));
    if (found == game_.shared.end()) {
      return {};
    }
    readAttributes_.insert(reference);
    return found->second;
  }

  std::string textWithin(pugi::xml_node element) {
    if (!element.first_attribute().empty()) {
      passOver(element);
    }
    std::string text;
    for (const pugi::xml_node child : element.children()) {
      if (isText(child)) {
        text += child.value();
      } else {
        passOver(child);
      }
    }
    return plainText(text);
  }

  void passOver(pugi::xml_node node) {
    if (node.type() != pugi::node_element) {
      game_.passOver(xml_.sourceOfValue(node));
    } else if (!isEmptyElement(node)) {
      game_.remark(RemarkKind::UnusedData, xml_.textFrom(node));
      addLoss(game_.losses, Loss::UnreadXml);
    }
  }

  void readMoves(const std::string& moves) {
    constexpr int kMoveAfterSwap = 4;
    constexpr int kOfferedMove = 5;
    int number = 0;
    for (const std::string& word : wordsIn(moves)) {
      const std::optional<Point> point = parsePoint(word);
      if (!point && word != "pass" && word != "--") {
        throw RecordError(RecordFault::BadPoint, {.line = 1, .column = 1}, word);
      }
      ++number;
      if (number == kMoveAfterSwap) {
        readSwap();
      } else if (number == kOfferedMove && point) {
        readOffers(*point);
      }
      game_.addMove(point, game_.text);
    }
  }

  /// The attribute has an R for each chance to swap that was taken. Only the first is played.
  void readSwap() {
    const std::string swaps = attribute("swap");
    if (swaps.starts_with('R')) {
      game_.addAction({.kind = ActionKind::Swap, .colour = Stone::White}, game_.text);
    }
    if (swaps == "R" || swaps == "-") {
      readAttributes_.insert("swap");
    }
  }

  /// The attribute lists the fifth moves that were offered and not chosen.
  void readOffers(Point chosen) {
    const std::vector<std::string> words = wordsIn(attribute("alt"));
    std::vector<Point> offers;
    for (const std::string& word : words) {
      if (const auto offer = parsePoint(word);
          offer && offer != chosen && Board().contains(*offer)) {
        offers.push_back(*offer);
      }
    }
    if (offers.size() == words.size()) {
      readAttributes_.insert("alt");
    }
    if (!offers.empty() && Board().contains(chosen)) {
      offers.insert(offers.begin(), chosen);
    }
    for (const Point offer : offers) {
      game_.addAction({.kind = ActionKind::Offer, .colour = Stone::Black, .point = offer},
                      game_.text);
    }
  }

  void readRule() {
    const std::string category = referredField("rule", "rule", "category");
    game_.likelyRule = Rule::Renju;
    if (category == "1") {
      game_.namedRule = Rule::Renju;
    } else if (category == "2") {
      game_.namedRule = Rule::Standard;
    }
  }

  std::string playerName(const char* colour) {
    const std::string givenName = referredField(colour, "player", "name");
    const std::string surname = referredField(colour, "player", "surname");
    return std::string(trimSpace(givenName + ' ' + surname));
  }

  void readPlayersAndResult() {
    GameInfo& info = game_.tree.editInfo();
    info.black = playerName("black");
    info.white = playerName("white");
    const std::map<std::string, Stone> winnerByBlacksScore{
        {"1", Stone::Black}, {"0", Stone::White}, {"0.5", Stone::None}};
    if (const auto found = winnerByBlacksScore.find(attribute("bresult"));
        found != winnerByBlacksScore.end()) {
      info.result = Result{.winner = found->second};
      readAttributes_.insert("bresult");
    }
  }

  void readTournament() {
    game_.tree.editInfo().date = referredField("tournament", "tournament", "start");
    keepProperty("EV", referredField("tournament", "tournament", "name"));
    keepProperty("RO", attribute("round"));
    readAttributes_.insert("round");
  }

  /// Each stands on a line of its own, as "name: value".
  std::string unreadAttributes() const {
    std::string lines;
    for (const pugi::xml_attribute each : element_.attributes()) {
      const std::string value = plainText(each.value());
      if (!value.empty() && !readAttributes_.contains(each.name())) {
        lines += '\n' + std::string(each.name()) + ": " + value;
      }
    }
    return lines;
  }

  void keepProperty(const char* name, const std::string& text) {
    if (const std::string_view value = trimSpace(text); !value.empty()) {
      game_.tree.editNotes(GameTree::kRoot).others.push_back({name, {std::string(value)}});
    }
  }

  GameReading& game_;
  ParsedXml xml_;
  pugi::xml_node element_;
  /// The attributes whose meaning is in the tree. An id means nothing outside its database.
  std::set<std::string_view> readAttributes_{"id"};
};

}  // namespace
}  // namespace renju_net

Format renjuNetFormat() {
  return {.keyword = "rif",
          .name = translatable("RenjuNet database"),
          .extensions = {"rif"},
          .find = renju_net::findDatabase,
          .split = renju_net::split,
          .read = [](GameReading& game) { renju_net::GameElementReader(game).read(); }};
}

}  // namespace gomoku
