#pragma once

#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

namespace gomoku {

inline constexpr std::size_t kMaxRecordBytes = std::size_t{64} << 20;
inline constexpr int kMaxRecordDepth = 2'000;
inline constexpr int kMaxRecordNodes = 2'000'000;
inline constexpr int kMaxRecordGames = 200'000;
/// Moves apart. Each point of a rectangle of setup stones counts as one.
inline constexpr int kMaxRecordValues = 4'000'000;

enum class RecordFault : std::uint8_t {
  Empty,
  NotARecord,
  UnknownCharset,
  TooLarge,
  TooDeep,
  TooManyNodes,
  TooManyGames,
  TooManyValues,
  UnclosedValue,
  UnclosedGame,
  UnexpectedText,
  BadPoint,
  BadSize,
  RenjuSize,
  GameOfGo,
  GameOfChess,
  OtherGame,
};

/// Counted from 1, columns in characters. Zero where a fault has no such place.
struct RecordPlace {
  int line = 0;
  int column = 0;
  int game = 0;
};

/// The place of byte `offset` in UTF-8 text.
RecordPlace placeIn(std::string_view text, std::size_t offset);

/// Why a record cannot be read, and where. errorText() words it for the player.
class RecordError : public std::runtime_error {
 public:
  explicit RecordError(RecordFault fault, RecordPlace place = {}, std::string_view culprit = {});

  RecordFault fault() const { return fault_; }
  RecordPlace place() const { return place_; }

  /// The start of the offending text, without control characters.
  const std::string& excerpt() const { return excerpt_; }

 private:
  RecordFault fault_;
  RecordPlace place_;
  std::string excerpt_;
};

/// For a fault in `culprit`, which is a part of `text`.
RecordError errorAt(RecordFault fault, std::string_view text, std::string_view culprit);

}  // namespace gomoku
