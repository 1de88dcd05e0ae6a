#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include "records/renju_net/renju_net.hpp"

namespace gomoku::renju_net {
namespace {

constexpr std::size_t kNotFound = std::string_view::npos;

/// This is enough for the most games that a file may have, and bounds the parser's memory.
constexpr int kMostTags = 8 * kMaxRecordGames;

/// The elements that games refer to by id, each with the attributes that are read.
const std::map<std::string_view, std::vector<std::string_view>>& fieldsByKind() {
  static const std::map<std::string_view, std::vector<std::string_view>> fields{
      {"player", {"name", "surname"}},
      {"rule", {"name", "category"}},
      {"tournament", {"name", "start"}}};
  return fields;
}

/// Whether the node only groups others.
bool isContainer(pugi::xml_node node) {
  constexpr std::array<std::string_view, 5> kNames{"database", "games", "players", "rules",
                                                   "tournaments"};
  return node.type() == pugi::node_document || std::ranges::count(kNames, node.name()) > 0;
}

/// Collects the games and what they refer to, and reports everything else that a database holds.
class DatabaseWalker : private pugi::xml_tree_walker {
 public:
  explicit DatabaseWalker(Contents& contents) : contents_(contents) {}

  /// The parts of a file must be given in their order.
  void walk(const ParsedXml& part) {
    part_ = &part;
    part.root().traverse(*this);
  }

  void finish() {
    for (const auto& [key, text] : entries_) {
      if (!referredTo_.contains(key)) {
        passOverUnused(text);
      }
    }
  }

 private:
  bool for_each(pugi::xml_node& node) override {
    const std::string_view name = node.name();
    const pugi::xml_node parent = node.parent();
    if (isWithinGame(node)) {
      return true;  // The game's reader sees to it.
    }
    if (name == "game") {
      addGame(node);
    } else if (fieldsByKind().contains(name)) {
      addEntry(node);
    } else if (isContainer(parent) || fieldsByKind().contains(parent.name())) {
      checkOtherNode(node);
    }
    return true;
  }

  bool isWithinGame(pugi::xml_node node) const {
    if (contents_.games.empty()) {
      return false;
    }
    const std::string_view game = contents_.games.back();
    return part_->textFrom(node).data() < game.data() + game.size();
  }

  void addGame(pugi::xml_node game) {
    contents_.addGame(textOfGame(game));
    referredTo_.insert(sharedKey("player", game.attribute("black").value(), ""));
    referredTo_.insert(sharedKey("player", game.attribute("white").value(), ""));
    referredTo_.insert(sharedKey("rule", game.attribute("rule").value(), ""));
    referredTo_.insert(sharedKey("tournament", game.attribute("tournament").value(), ""));
  }

  /// pugixml tells where a node begins but not where it ends, so the closing tag is looked for
  /// after the last node within the game. A game that lacks it ends with that part of the file.
  std::string_view textOfGame(pugi::xml_node game) const {
    const std::string_view text = part_->textFrom(game);
    const std::string_view openingTag = text.substr(0, text.find('<', 1));
    std::size_t closing = game.first_child().empty() ? openingTag.find("/>") : kNotFound;
    if (closing == kNotFound) {
      closing = text.find("</game", endOfContent(game) - text.data());
    }
    const std::size_t end = text.find('>', closing);
    return end == kNotFound ? text : text.substr(0, end + 1);
  }

  /// A place in the text after which the element holds only closing tags.
  const char* endOfContent(pugi::xml_node element) const {
    pugi::xml_node last = element;
    while (!last.last_child().empty()) {
      last = last.last_child();
    }
    if (last.type() == pugi::node_element) {
      return part_->textFrom(last).data();
    }
    const std::string_view value = part_->sourceOfValue(last);
    return value.data() + value.size();
  }

  void addEntry(pugi::xml_node entry) {
    const std::string_view kind = entry.name();
    const std::string_view id = entry.attribute("id").value();
    if (!entries_.emplace(sharedKey(kind, id, ""), part_->textFrom(entry)).second) {
      passOverUnused(part_->textFrom(entry));
      return;
    }
    for (const pugi::xml_attribute attribute : entry.attributes()) {
      const std::string_view field = attribute.name();
      const std::string value = plainText(attribute.value());
      if (std::ranges::count(fieldsByKind().at(kind), field) > 0) {
        contents_.shared[sharedKey(kind, id, field)] = value;
      } else if (field != "id" && !value.empty()) {
        passOverNamed(field, entry);
      }
    }
  }

  void checkOtherNode(pugi::xml_node node) {
    if (node.type() != pugi::node_element) {
      contents_.passOver(part_->sourceOfValue(node));
    } else if (!isContainer(node) && !isEmptyElement(node)) {
      passOverNamed(node.name(), node);
    }
  }

  /// A database repeats its names thousands of times, so only the first of each is remarked on.
  void passOverNamed(std::string_view name, pugi::xml_node place) {
    addLoss(contents_.losses, Loss::UnreadXml);
    if (contents_.remarks.size() < kMostRemarksKept && remarkedNames_.emplace(name).second) {
      contents_.remarks.push_back({.kind = RemarkKind::UnusedData,
                                   .place = placeIn(contents_.text, part_->textFrom(place)),
                                   .excerpt = excerptOf(name)});
    }
  }

  /// Only the first player, rule or tournament that no game can refer to is remarked on.
  void passOverUnused(std::string_view entry) {
    addLoss(contents_.losses, Loss::UnreadXml);
    if (!std::exchange(hasUnusedEntry_, true)) {
      contents_.remark(RemarkKind::UnusedData, entry);
    }
  }

  Contents& contents_;
  const ParsedXml* part_ = nullptr;
  /// Where each player, rule and tournament begins in the text, by its key.
  std::map<std::string, std::string_view> entries_;
  std::set<std::string> referredTo_;
  std::set<std::string> remarkedNames_;
  bool hasUnusedEntry_ = false;
};

/// A piece ends where the next game, player, rule or tournament begins, or a list of them.
std::size_t endOfPiece(std::string_view text) {
  for (std::size_t tag = text.find('<', 1); tag != kNotFound; tag = text.find('<', tag + 1)) {
    for (const std::string_view opening : {"<game", "<player", "<rule", "<tournament"}) {
      if (text.substr(tag).starts_with(opening)) {
        return tag;
      }
    }
  }
  return text.size();
}

void reportError(std::string_view error, Contents& contents) {
  contents.remark(RemarkKind::MalformedXml, error);
  // An error within a game costs only that game, which fails when it is read.
  const bool isWithinGame = std::ranges::any_of(contents.games, [&](std::string_view game) {
    return game.data() <= error.data() && error.data() < game.data() + game.size();
  });
  if (!isWithinGame) {
    addLoss(contents.losses, Loss::UnreadXml);
  }
}

}  // namespace

void split(Contents& contents) {
  if (std::ranges::count(contents.text, '<') > kMostTags) {
    throw RecordError(RecordFault::TooManyNodes);
  }
  contents.hasCheckedGaps = true;
  DatabaseWalker walker(contents);
  const ParsedXml whole(contents.text);
  if (whole.isWellFormed()) {
    walker.walk(whole);
  } else {
    // The parser stops at the first error, so the file is given to it piece by piece. That way a
    // broken element hides no other.
    for (std::string_view rest = contents.text; !rest.empty();) {
      const std::string_view piece = rest.substr(0, endOfPiece(rest));
      walker.walk(ParsedXml(piece));
      rest.remove_prefix(piece.size());
    }
    reportError(whole.textFromError(), contents);
  }
  walker.finish();
  if (contents.games.empty()) {
    throw RecordError(RecordFault::Empty);
  }
}

}  // namespace gomoku::renju_net
