#pragma once

#include <wx/string.h>

#include "gomoku/records/record.hpp"

namespace gomoku {

enum class Output : std::uint8_t { Sgf, Psq, MoveList, Summary };

/// Writes each game to standard output, and remarks on it, after `prefix`, to standard error.
void printRecord(const Record& record, Output output, const wxString& prefix);

}  // namespace gomoku
