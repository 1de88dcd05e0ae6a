#include "gomoku/controller/settings/language.hpp"

#include <algorithm>
#include <cctype>

namespace gomoku {
namespace {

std::optional<Language> languageOfLocale(std::string name) {
  std::ranges::transform(name, name.begin(), [](unsigned char letter) {
    return std::isalpha(letter) != 0 ? static_cast<char>(std::tolower(letter)) : '_';
  });
  name += '_';
  const auto has = [&](const char* part) { return name.find(part) != std::string::npos; };
  if (name.starts_with("en_")) {
    return Language::English;
  }
  if (name.starts_with("ja_")) {
    return Language::Japanese;
  }
  if (name.starts_with("zh_")) {
    const bool traditional = has("_hant_") || has("_tw_") || has("_hk_") || has("_mo_");
    return traditional && !has("_hans_") ? Language::TraditionalChinese
                                         : Language::SimplifiedChinese;
  }
  return std::nullopt;
}

}  // namespace

std::string_view languageCode(Language language) {
  switch (language) {
    case Language::TraditionalChinese:
      return "zh_TW";
    case Language::SimplifiedChinese:
      return "zh_CN";
    case Language::Japanese:
      return "ja";
    case Language::English:
      break;
  }
  return "en";
}

Language bestLanguageFor(const std::vector<std::string>& localeNames) {
  for (const std::string& name : localeNames) {
    if (const auto language = languageOfLocale(name)) {
      return *language;
    }
  }
  return Language::English;
}

}  // namespace gomoku
