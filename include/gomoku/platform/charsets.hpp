#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace gomoku {

/// The Transcoder that the programs use.
std::optional<std::string> transcodeToUtf8(std::string_view bytes, std::string_view charset);

}  // namespace gomoku
