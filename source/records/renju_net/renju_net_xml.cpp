#include <utf8.h>

#include "gomoku/model/ascii.hpp"
#include "gomoku/records/record.hpp"
#include "records/renju_net/renju_net.hpp"

namespace gomoku::renju_net {

ParsedXml::ParsedXml(std::string_view text) : text_(text) {
  // Comments and text outside the root element are parsed so that they can be remarked on.
  constexpr unsigned kOptions = pugi::parse_default | pugi::parse_fragment | pugi::parse_comments;
  result_ = document_.load_buffer(text.data(), text.size(), kOptions, pugi::encoding_utf8);
}

std::string_view ParsedXml::textFrom(pugi::xml_node node) const {
  // The offset of an element is that of its name, which follows the '<'.
  const std::ptrdiff_t offset = node.offset_debug() - (node.type() == pugi::node_element ? 1 : 0);
  return text_.substr(offset);
}

std::string_view ParsedXml::textFromError() const {
  const std::size_t lastTag = text_.rfind('<', result_.offset);
  return text_.substr(lastTag == std::string_view::npos ? 0 : lastTag);
}

std::string_view ParsedXml::sourceOfValue(pugi::xml_node node) const {
  const std::string_view text = textFrom(node);
  if (node.type() == pugi::node_comment) {
    return text.substr(0, text.find("-->"));
  }
  return text.substr(0, text.find(node.type() == pugi::node_cdata ? "]]>" : "<"));
}

std::string plainText(std::string_view value) {
  return withPlainLines(trimSpace(utf8::replace_invalid(value)));
}

bool isText(pugi::xml_node node) {
  return node.type() == pugi::node_pcdata || node.type() == pugi::node_cdata;
}

bool isEmptyElement(pugi::xml_node node) {
  return node.type() == pugi::node_element && node.first_attribute().empty() &&
         node.first_child().empty();
}

std::string sharedKey(std::string_view kind, std::string_view id, std::string_view field) {
  return std::string(kind) + ' ' + plainText(id) + ' ' + std::string(field);
}

}  // namespace gomoku::renju_net
