#include "records/sgf/sgf_actions.hpp"

#include <algorithm>
#include <array>

#include "gomoku/model/ascii.hpp"

namespace gomoku {
namespace {

constexpr std::array<std::string_view, 12> kWordsByActionKind{
    "",          "",        "second-pass", "keep",   "swap", "add-two",
    "offer-ten", "declare", "offer",       "resign", "time", "draw"};

}  // namespace

std::string sgfActionText(const Action& action) {
  const std::string word(kWordsByActionKind[static_cast<std::size_t>(action.kind)]);
  if (word.empty()) {
    return {};
  }
  return (action.colour == Stone::Black ? "B " : "W ") + word +
         (action.kind == ActionKind::Declare ? " " + std::to_string(action.number) : "") +
         (action.hasPoint() ? " " + pointName(action.point) : "");
}

std::optional<Action> parseSgfAction(std::string_view text) {
  std::string_view rest = text.substr(std::min<std::size_t>(2, text.size()));
  const auto kind = std::ranges::find(kWordsByActionKind,
                                      takeWhile(rest, [](char byte) { return byte != ' '; })) -
                    kWordsByActionKind.begin();
  const Action action{static_cast<ActionKind>(kind % std::ssize(kWordsByActionKind)),
                      text.starts_with('B') ? Stone::Black : Stone::White,
                      parsePoint(trimSpace(rest)).value_or(Point()),
                      parseInteger(trimSpace(rest)).value_or(0)};
  const bool isInRange = Board(Board::kMaxSize).contains(action.point) && action.number >= 0 &&
                         action.number <= Board::kMaxSize;
  return isInRange && !text.empty() && sgfActionText(action) == text ? std::optional(action)
                                                                     : std::nullopt;
}

}  // namespace gomoku
