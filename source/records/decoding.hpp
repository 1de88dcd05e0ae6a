#pragma once

#include "gomoku/records/record.hpp"

namespace gomoku {

/// A file's text as valid UTF-8 with LF line ends, no byte-order mark and no NUL. This comes before
/// parsing because in GBK, Big5 and Shift-JIS half a character can look like `]` or a backslash.
/// Throws RecordError.
std::string decodeRecord(std::string_view bytes, const Transcoder& transcode);

}  // namespace gomoku
