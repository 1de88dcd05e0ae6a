#include <algorithm>

#include "gomoku/model/ascii.hpp"
#include "records/renlib/renlib.hpp"

namespace gomoku::renlib {
namespace {

constexpr int kUsualTitleLines = 1;

int titleLinesIn(const Notes& notes) {
  const auto found = std::ranges::find(notes.others, kTitleLinesProperty, &Property::name);
  if (found == notes.others.end() || found->values.empty()) {
    return kUsualTitleLines;
  }
  return parseInteger(found->values.front()).value_or(kUsualTitleLines);
}

}  // namespace

void separateTitle(Notes& notes) {
  std::string& comment = notes.comment;
  int titleLines = 0;
  if (comment.starts_with(kTitleSeparator)) {
    comment.erase(0, 1);
  } else {
    const auto titleEnd = std::ranges::find(comment, kTitleSeparator);
    titleLines = 1 + static_cast<int>(std::count(comment.begin(), titleEnd, '\n'));
  }
  std::ranges::replace(comment, kTitleSeparator, '\n');
  std::erase_if(notes.others,
                [](const Property& property) { return property.name == kTitleLinesProperty; });
  if (titleLines != kUsualTitleLines) {
    notes.others.push_back({std::string(kTitleLinesProperty), {std::to_string(titleLines)}});
  }
}

std::string storedComment(std::string_view comment, const Notes& notes) {
  const int titleLines = titleLinesIn(notes);
  std::string stored;
  if (titleLines == 0) {
    stored += kTitleSeparator;
  }
  int linesEnded = 0;
  for (const char byte : comment) {
    if (byte != '\n') {
      stored += byte;
    } else if (++linesEnded == titleLines) {
      stored += kTitleSeparator;
    } else {
      stored += "\r\n";
    }
  }
  return stored;
}

}  // namespace gomoku::renlib
