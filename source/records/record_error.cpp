#include "gomoku/records/record_error.hpp"

#include <algorithm>

#include "gomoku/records/text.hpp"

namespace gomoku {
namespace {

std::string excerptOf(std::string_view text) {
  constexpr int kLength = 20;
  text = text.substr(0, text.find('\n'));
  std::string excerpt;
  for (int count = 0; count < kLength && !text.empty(); ++count) {
    const char32_t character = takeCharacter(text).value_or(kReplacementCharacter);
    const bool isControl = character < ' ' || (character >= 0x7F && character < 0xA0);
    appendUtf8(excerpt, isControl ? kReplacementCharacter : character);
  }
  return text.empty() ? excerpt : excerpt + "…";
}

}  // namespace

RecordPlace placeIn(std::string_view text, std::size_t offset) {
  const std::string_view before = text.substr(0, offset);
  const std::string_view line = before.substr(before.rfind('\n') + 1);
  const auto startsCharacter = [](char byte) { return (byte & 0xC0) != 0x80; };
  return {.line = static_cast<int>(std::count(before.begin(), before.end(), '\n')) + 1,
          .column = static_cast<int>(std::count_if(line.begin(), line.end(), startsCharacter)) + 1};
}

RecordError::RecordError(RecordFault fault, RecordPlace place, std::string_view culprit)
    : std::runtime_error("record fault " + std::to_string(static_cast<int>(fault)) + " in line " +
                         std::to_string(place.line)),
      fault_(fault),
      place_(place),
      excerpt_(excerptOf(culprit)) {}

RecordError errorAt(RecordFault fault, std::string_view text, std::string_view culprit) {
  return RecordError(fault, placeIn(text, static_cast<std::size_t>(culprit.data() - text.data())),
                     culprit);
}

}  // namespace gomoku
