#pragma once

#include "gomoku/controller/settings/language.hpp"

namespace gomoku {

Language systemLanguage();

/// Makes `_()` answer in `language`. No system locale need exist for it.
void useLanguage(Language language);

}  // namespace gomoku
