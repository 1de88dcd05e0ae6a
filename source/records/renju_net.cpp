#include <utf8.h>

#include <algorithm>
#include <boost/property_tree/xml_parser.hpp>
#include <sstream>

#include "gomoku/model/ascii.hpp"
#include "gomoku/model/translatable.hpp"
#include "gomoku/records/record.hpp"

// XML in which games name their players, rule and tournament by id. Each element is parsed by
// itself, so that a game is read only when asked for and a broken one hides no other.
namespace gomoku {
namespace {

using Element = boost::property_tree::ptree;

/// Removes and returns the next element of this name; empty if there is none.
std::string_view takeElement(std::string_view& text, const std::string& name) {
  const std::string opening = "<" + name;
  for (std::size_t start = text.find(opening); start != std::string_view::npos;
       start = text.find(opening)) {
    text.remove_prefix(start);
    if (text.size() > opening.size() && !isAsciiWordPart(text[opening.size()])) {
      const std::size_t next = std::min(text.find(opening, 1), text.size());
      const std::string closing = "</" + name + ">";
      std::size_t end = text.substr(0, next).find(closing);
      end = end != std::string_view::npos ? end + closing.size()
                                          : std::min(text.substr(0, next).find("/>"), next - 2) + 2;
      const std::string_view element = text.substr(0, end);
      text.remove_prefix(end);
      return element;
    }
    text.remove_prefix(1);
  }
  return {};
}

std::optional<Element> parsedElement(std::string_view xml) {
  // The parser recurses for each level.
  constexpr int kMostTags = 200;
  try {
    if (std::ranges::count(xml, '<') <= kMostTags) {
      std::istringstream stream{std::string(xml)};
      Element document;
      boost::property_tree::read_xml(stream, document);
      return document.front().second;
    }
  } catch (const boost::property_tree::ptree_error&) {
    return std::nullopt;
  }
  return std::nullopt;
}

/// A character reference may name what is no character.
std::string plainXmlText(const std::string& text) {
  return withPlainLines(trimSpace(utf8::replace_invalid(text)));
}

std::string attributeOf(const Element& element, const std::string& name) {
  return plainXmlText(element.get("<xmlattr>." + name, ""));
}

std::size_t findRif(std::string_view text) {
  takeWhile(text, isAsciiSpace);
  return text.starts_with('<') && text.find("<database") != std::string_view::npos
             ? 0
             : std::string_view::npos;
}

void splitRif(Contents& contents) {
  for (const std::string kind : {"player", "rule", "tournament"}) {
    std::string_view rest = contents.text;
    for (auto xml = takeElement(rest, kind); !xml.empty(); xml = takeElement(rest, kind)) {
      const Element element = parsedElement(xml).value_or(Element());
      const std::string key = kind + attributeOf(element, "id");
      contents.shared[key] =
          trimSpace(attributeOf(element, "name") + ' ' + attributeOf(element, "surname"));
      contents.shared[key + ".category"] = attributeOf(element, "category");
      contents.shared[key + ".start"] = attributeOf(element, "start");
    }
  }
  std::string_view rest = contents.text;
  for (auto xml = takeElement(rest, "game"); !xml.empty(); xml = takeElement(rest, "game")) {
    contents.addGame(xml);
  }
  if (contents.games.empty()) {
    throw RecordError(RecordFault::Empty);
  }
}

std::vector<std::string> rifWords(std::string_view text) {
  std::vector<std::string> words;
  const auto isGap = [](char byte) { return byte == ',' || isAsciiSpace(byte); };
  for (takeWhile(text, isGap); !text.empty(); takeWhile(text, isGap)) {
    words.emplace_back(takeWhile(text, [&](char byte) { return !isGap(byte); }));
  }
  return words;
}

void readRifMoves(const Element& element, GameReading& game) {
  int number = 0;
  for (const std::string& word : rifWords(plainXmlText(element.get("move", "")))) {
    const auto point = parsePoint(word);
    if (!point && word != "pass" && word != "--") {
      throw RecordError(RecordFault::BadPoint, {1, 1}, word);
    }
    if (++number == 4 && attributeOf(element, "swap").starts_with('R')) {
      game.addAction({ActionKind::Swap, Stone::White}, game.text);
    }
    std::vector<Point> offers;
    for (const std::string& other : number == 5 && point ? rifWords(attributeOf(element, "alt"))
                                                         : std::vector<std::string>()) {
      if (const auto offer = parsePoint(other);
          offer && offer != point && Board().contains(*offer)) {
        offers.push_back(*offer);
      }
    }
    if (!offers.empty() && Board().contains(*point)) {
      offers.insert(offers.begin(), *point);
    }
    for (const Point offer : offers) {
      game.addAction({ActionKind::Offer, Stone::Black, offer}, game.text);
    }
    game.addMove(point, game.text);
  }
}

void readRif(GameReading& game) {
  const auto element = parsedElement(game.text);
  if (!element) {
    throw errorAt(RecordFault::Damaged, game.text, game.text);
  }
  const auto shared = [&](const std::string& kind, const std::string& attribute,
                          const std::string& part = "") {
    const auto found = game.shared.find(kind + attributeOf(*element, attribute) + part);
    return found == game.shared.end() ? std::string() : found->second;
  };
  const std::string category = shared("rule", "rule", ".category");
  game.likelyRule = Rule::Renju;
  if (category == "1" || category == "2") {
    game.namedRule = category == "1" ? Rule::Renju : Rule::Standard;
  }
  GameInfo& info = game.tree.editInfo();
  info = {shared("player", "black"), shared("player", "white"),
          shared("tournament", "tournament", ".start")};
  if (const std::string score = attributeOf(*element, "bresult"); score == "1" || score == "0") {
    info.result = {score == "1" ? Stone::Black : Stone::White};
  } else if (score == "0.5") {
    info.result = Result();
  }
  Notes& root = game.tree.editNotes(GameTree::kRoot);
  root.comment = plainXmlText(element->get("info", ""));
  for (const auto& [name, value] : {std::pair{"EV", shared("tournament", "tournament")},
                                    {"RO", attributeOf(*element, "round")},
                                    {"GC", shared("rule", "rule")}}) {
    if (!value.empty()) {
      root.others.push_back({name, {value}});
    }
  }
  readRifMoves(*element, game);
}

}  // namespace

Format renjuNetFormat() {
  return {.keyword = "rif",
          .name = translatable("RenjuNet database"),
          .extensions = {"rif"},
          .find = findRif,
          .split = splitRif,
          .read = readRif};
}

}  // namespace gomoku
