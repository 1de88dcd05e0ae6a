#pragma once

#include <string>
#include <vector>

#include "gomoku/controller/document/document.hpp"
#include "gomoku/controller/ports/services.hpp"

namespace gomoku {

/// The games that have left the board, as one SGF file each. None is dropped to make room,
/// and keeping one does not look at the others.
class EarlierGames {
 public:
  explicit EarlierGames(const Services& services) : services_(services) { reload(); }

  bool isEmpty() const { return isEmpty_; }

  /// The newest comes first.
  std::vector<std::string> names() const { return services_.archive.list(); }

  /// "2026-12-25 17:04"
  static std::string timeOf(const std::string& name);

  /// These throw RecordError if the game is gone or broken.
  Record recordOf(const std::string& name) const;
  Document read(const std::string& name) const;

  /// Whether the document has changed since its entry was written, or that entry has gone.
  bool lacks(const Document& document) const;

  /// Names the entry of a document that has none. False if it has one.
  bool reserveName(Document& document) const;

  /// Brings the document's own entry up to date, so that a game is listed once however often it
  /// leaves the board. Requires that the entry has a name. False if it could not be written.
  [[nodiscard]] bool keep(Document& document);

  /// A game is listed as soon as it ends. If it is then saved whole, the file replaces its entry.
  /// An earlier game that was opened from the list stays there.
  void removeIfSaved(Document& document);

  void clear();

  /// Takes in what other windows have done.
  void reload() { isEmpty_ = services_.archive.isEmpty(); }

 private:
  std::string newName() const;

  const Services& services_;
  bool isEmpty_ = true;
};

}  // namespace gomoku
