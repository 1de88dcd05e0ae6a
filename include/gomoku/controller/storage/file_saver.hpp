#pragma once

#include <optional>
#include <string>

#include "gomoku/controller/ports/services.hpp"
#include "gomoku/controller/session/session.hpp"
#include "gomoku/controller/settings/recent_files.hpp"

namespace gomoku {

/// Takes the game to a file or the clipboard, and asks before anything would be lost.
class FileSaver {
 public:
  enum class Original : std::uint8_t { MayBeReplaced, Stays };

  FileSaver(Document& document, RecentFiles& recent, NoticeBoard& notices, const Services& services)
      : document_(document), recent_(recent), notices_(notices), services_(services) {}

  /// Offers to save the edits to a named file. Nothing if the game has to stay.
  std::optional<Edits> askToLeave(Original original = Original::MayBeReplaced);

  bool save();
  bool saveAs() { return saveAs(suggestedPath()); }
  void exportPicture();

  /// Under a new name, leaving the game on the board and its file as they are.
  void saveCopy(const GameTree& tree);

  /// The moves up to the position on show, or SGF where they would not give that position back.
  void copyMoves();
  void copySgf();

  /// The game's own file, or else a new name beside the last one used.
  std::string suggestedPath() const;

 private:
  Stamp stamp() const;
  bool saveAs(const std::string& suggestion);
  bool saveTo(SaveTarget target);
  bool hasChangedOnDisk(const RecordFile& file) const;
  std::string freePathBeside(const std::string& path) const;
  bool write(const std::string& path, std::string_view bytes);
  void copy(const std::string& text);

  Document& document_;
  RecentFiles& recent_;
  NoticeBoard& notices_;
  const Services& services_;
};

}  // namespace gomoku
