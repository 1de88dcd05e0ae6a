#include "gomoku/text/study_text.hpp"

#include <wx/intl.h>

#include <array>

#include "gomoku/text/game_text.hpp"
#include "gomoku/text/history_text.hpp"

namespace gomoku {

wxString toolText(Tool tool) {
  const std::array names{_("Play moves"), _("Black stone"), _("White stone"), _("Erase a stone"),
                         _("Label")};
  const auto row = static_cast<std::size_t>(tool);
  return row < names.size() ? names[row]
                            : pointMarkText(static_cast<PointMark>(row - names.size()));
}

wxString pointMarkText(PointMark mark) {
  return std::array{_("Triangle"), _("Square"), _("Circle"),
                    _("Cross")}[static_cast<std::size_t>(mark)];
}

wxString moveMarkText(MoveMark mark) {
  return std::array{
      _("No mark"),  _("Very good"), _("Good"),     _("Interesting"),
      _("Doubtful"), _("Bad"),       _("Very bad"), _("Marked")}[static_cast<std::size_t>(mark)];
}

wxString moveMarkSign(MoveMark mark) {
  return std::array{"", "!!", "!", "!?", "?!", "?", "??", "*"}[static_cast<std::size_t>(mark)];
}

wxString searchMatchText(const GameTree& tree, NodeId node, const std::string& excerpt) {
  constexpr std::size_t kLongestExcerpt = 100;
  const auto action = tree.action(node);
  return dotted(action ? actionText(*action) : wxString(), excerptText(excerpt, kLongestExcerpt));
}

}  // namespace gomoku
