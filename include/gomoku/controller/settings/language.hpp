#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gomoku {

enum class Language : std::uint8_t { English, TraditionalChinese, SimplifiedChinese, Japanese };

inline constexpr std::array kLanguages{Language::English, Language::TraditionalChinese,
                                       Language::SimplifiedChinese, Language::Japanese};

/// The name of the language's catalogue, such as "zh_TW".
std::string_view languageCode(Language language);

/// The first of the system's locale names ("zh_HK.UTF-8", "zh-Hant") that we speak, or English.
Language bestLanguageFor(const std::vector<std::string>& localeNames);

}  // namespace gomoku
