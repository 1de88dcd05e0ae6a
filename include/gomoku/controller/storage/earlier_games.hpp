#pragma once

#include <optional>
#include <string>

#include "gomoku/controller/ports/services.hpp"
#include "gomoku/controller/session/session.hpp"

namespace gomoku {

/// The games that have left the board, as one SGF file each.
class EarlierGames {
 public:
  /// Beyond either, the oldest go.
  static constexpr std::size_t kMostGames = 1000;
  static constexpr std::uintmax_t kMostBytes = std::uintmax_t{64} << 20U;

  explicit EarlierGames(const Services& services) : services_(services) { reload(); }

  bool isEmpty() const { return isEmpty_; }

  /// Newest first.
  std::vector<std::string> names() const;

  /// "2026-12-25 17:04"
  static std::string timeOf(const std::string& name);

  /// Throws RecordError.
  DocumentContent read(const std::string& name) const;

  /// Names the entry of a document that needs one and has none. False if there was no need.
  bool reserveName(Document& document) const;

  /// Brings the document's own entry up to date, so that a game is listed once however often it
  /// leaves the board. False if that could not be written.
  [[nodiscard]] bool keep(Document& document);

  void clear();

  /// Takes in what other windows have done.
  void reload() { isEmpty_ = services_.archive.isEmpty(); }

 private:
  std::string newName() const;
  void dropOldest();

  const Services& services_;
  bool isEmpty_ = true;
};

}  // namespace gomoku
