#pragma once

#include "gomoku/records/record.hpp"

namespace gomoku {

inline constexpr std::string_view kUtf8Charset = "UTF-8";
inline constexpr std::string_view kLatinCharset = "CP1252";

/// What an SGF's CA property claims, by the name that a Transcoder knows; empty if nothing known.
std::string declaredCharset(std::string_view bytes);

/// The character sets in which `bytes` look like text that someone wrote, the likeliest first.
/// `declared` is often false, and only decides close cases.
std::vector<std::string> plausibleCharsets(std::string_view bytes, const std::string& declared,
                                           const Transcoder& transcode);

}  // namespace gomoku
