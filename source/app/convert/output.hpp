#pragma once

#include <wx/string.h>

#include "app/convert/arguments.hpp"
#include "gomoku/records/record.hpp"

namespace gomoku {

/// Writes each game to standard output, and remarks on it, after `prefix`, to standard error.
/// False if some game could not be read.
bool printRecord(const Record& record, const Request& request, const wxString& prefix);

}  // namespace gomoku
