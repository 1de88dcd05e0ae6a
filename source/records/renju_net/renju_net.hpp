#pragma once

#include <pugixml.hpp>
#include <string>
#include <string_view>

#include "gomoku/records/format.hpp"

// A RenjuNet database is XML in which games name their players, rule and tournament by id. The
// whole file is parsed once to find those and the games. A game is parsed again when it is asked
// for.
namespace gomoku::renju_net {

/// A part of a file's text as pugixml has parsed it. After an error it holds what came before.
class ParsedXml {
 public:
  explicit ParsedXml(std::string_view text);

  pugi::xml_node root() const { return document_.root(); }
  bool isWellFormed() const { return static_cast<bool>(result_); }

  /// These return the text from that place to its end.
  std::string_view textFrom(pugi::xml_node node) const;
  std::string_view textFromError() const;

  /// The part of the text that a comment or a run of character data was read from.
  std::string_view sourceOfValue(pugi::xml_node node) const;

 private:
  std::string_view text_;
  pugi::xml_document document_;
  pugi::xml_parse_result result_;
};

/// Trimmed and valid UTF-8, although a character reference may name what is no character.
std::string plainText(std::string_view value);

bool isText(pugi::xml_node node);

/// Whether the node is an element without attributes or content, so that it says nothing.
bool isEmptyElement(pugi::xml_node node);

/// The key among the shared texts of a field such as the "name" of the "player" with the id "7".
std::string sharedKey(std::string_view kind, std::string_view id, std::string_view field);

void split(Contents& contents);

}  // namespace gomoku::renju_net
