#pragma once

#include <optional>
#include <string_view>

#include "gomoku/model/rules/variant.hpp"

namespace gomoku {

/// The rule meant by an SGF's RU or a tournament's league: "4", "Standard1", "Soosyrv-8".
std::optional<Rule> ruleCalled(std::string_view name);

/// What we write in RU.
std::string_view sgfRuleName(Rule rule);

}  // namespace gomoku
