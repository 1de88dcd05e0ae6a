#include "gomoku/controller/storage/file_saver.hpp"

#include <algorithm>
#include <utility>

#include "gomoku/model/ascii.hpp"
#include "gomoku/records/diagram.hpp"
#include "gomoku/records/saving.hpp"

namespace gomoku {
namespace {

std::size_t nameStart(const std::string& path) {
  return path.find_last_of("/\\") + 1;
}

FileContent fileOf(const Document& document, const Format& format, const Stamp& stamp) {
  const DocumentFacts& facts = document.facts();
  GameTree tree = document.game().tree();
  if (std::ranges::count(format.cannotHold, Loss::Variations) > 0) {
    // With room for one line, it is the one on show.
    applyEdit(tree, promotionOf(tree, document.timeline().place().end));
  }
  return composeFile(format, tree, stamp, facts.collection.get(), facts.indexInCollection);
}

}  // namespace

std::optional<Edits> FileSaver::askToLeave(Original original) {
  if (!document_.hasUnsavedEdits()) {
    return Edits::Kept;
  }
  switch (services_.window.askAboutUnsaved(document_.facts().file->name)) {
    case WindowPort::OnUnsaved::Save:
      if (original == Original::Stays ? saveAs(freePathBeside(document_.facts().file->name))
                                      : save()) {
        return Edits::Kept;
      }
      break;
    case WindowPort::OnUnsaved::Discard:
      return Edits::Discarded;
    case WindowPort::OnUnsaved::Cancel:
      break;
  }
  return std::nullopt;
}

Stamp FileSaver::stamp() const {
  Stamp stamp = document_.stamp();
  stamp.encode = services_.encode;
  return stamp;
}

bool FileSaver::save() {
  const auto& file = document_.facts().file;
  return file && file->format->write != nullptr ? saveTo({file->name, file->format}) : saveAs();
}

bool FileSaver::saveAs(const std::string& suggestion) {
  const auto target = services_.window.askWhereToSave(suggestion);
  return target && saveTo(*target);
}

bool FileSaver::saveTo(SaveTarget target) {
  const auto isOwnFile = [&] {
    return document_.facts().file && document_.facts().file->name == target.path;
  };
  if (isOwnFile() && hasChangedOnDisk(*document_.facts().file)) {
    const auto answer = services_.window.askAboutChangedFile(target.path);
    if (answer == WindowPort::OnChangedFile::Cancel) {
      return false;
    }
    if (answer == WindowPort::OnChangedFile::KeepBoth) {
      target.path = freePathBeside(target.path);
    }
  }
  try {
    FileContent content = fileOf(document_, *target.format, stamp());
    if (isOwnFile() && document_.facts().file->hasOtherText &&
        std::ranges::count(content.losses, Loss::OtherText) == 0) {
      content.losses.push_back(Loss::OtherText);
    }
    if (!content.losses.empty()) {
      const auto answer = services_.window.askAboutLosses(content.losses);
      if (answer != WindowPort::OnLosses::SaveAnyway) {
        // Under its own name, the same would be lost again.
        const bool isSgf = target.format == &fullFormat();
        return answer == WindowPort::OnLosses::SaveAsSgf &&
               saveAs(isSgf ? freePathBeside(target.path) : target.path);
      }
      content = fileOf(document_, *target.format, stamp());
    }
    if (!write(target.path, content.text)) {
      return false;
    }
    document_.markSaved(
        {{.name = target.path, .fingerprint = fingerprintOf(content.text)}, target.format},
        content.holdsOtherGames);
    recent_.add(target.path);
    return true;
  } catch (const RecordError& error) {
    notices_.post(notice::NotReadable{target.path, error});
    return false;
  }
}

bool FileSaver::hasChangedOnDisk(const RecordFile& file) const {
  const auto content = services_.files.read(file.name, kMaxRecordBytes);
  const auto* const bytes = std::get_if<std::string>(&content);
  return bytes != nullptr ? fingerprintOf(*bytes) != file.fingerprint
                          : std::get<FileFault>(content) == FileFault::TooLarge;
}

std::string FileSaver::freePathBeside(const std::string& path) const {
  constexpr std::size_t kLongestStem = 230;
  const std::size_t dot = path.rfind('.');
  const std::size_t extension =
      dot != std::string::npos && dot > nameStart(path) ? dot : path.size();
  std::size_t stem = std::min(extension, nameStart(path) + kLongestStem);
  while ((path[stem] & 0xC0) == 0x80) {
    --stem;
  }
  for (int number = 2;; ++number) {
    std::string other =
        path.substr(0, stem) + " (" + std::to_string(number) + ")" + path.substr(extension);
    if (!services_.files.exists(other)) {
      return other;
    }
  }
}

bool FileSaver::write(const std::string& path, std::string_view bytes) {
  const auto fault = services_.files.write(path, bytes);
  notices_.post(fault ? Notice(notice::NotWritten{path, *fault}) : Notice(notice::Written{path}));
  return !fault;
}

void FileSaver::saveCopy(const GameTree& tree) {
  const auto target = services_.window.askWhereToSave(freePathBeside(suggestedPath()));
  if (!target) {
    return;
  }
  try {
    const FileContent content = composeFile(*target->format, tree, stamp(), nullptr, 0);
    const auto answer = content.losses.empty() ? WindowPort::OnLosses::SaveAnyway
                                               : services_.window.askAboutLosses(content.losses);
    if (answer == WindowPort::OnLosses::SaveAsSgf) {
      saveCopy(tree);
    } else if (answer == WindowPort::OnLosses::SaveAnyway && write(target->path, content.text)) {
      recent_.add(target->path);
    }
  } catch (const RecordError& error) {
    notices_.post(notice::NotReadable{target->path, error});
  }
}

void FileSaver::exportPicture() {
  if (const auto path = services_.window.askWhereToExport(suggestedPath())) {
    const Timeline& shown = document_.timeline();
    write(*path,
          asciiLower(*path).ends_with(".svg")
              ? svgOf(diagramOf(shown.position(), shown.notes()), captionOf(shown.tree().info()))
              : services_.window.picture());
  }
}

std::string FileSaver::suggestedPath() const {
  if (const auto& file = document_.facts().file) {
    return file->name;
  }
  const std::string last = recent_.paths().empty() ? "" : recent_.paths().front();
  return last.substr(0, nameStart(last)) + "gomoku.sgf";
}

void FileSaver::copyMoves() {
  const Position& shown = document_.game().position();
  Position replayed;
  for (const Point move : shown.moves()) {
    if (!replayed.refusalAt(move)) {
      replayed.play(move);
    }
  }
  if (replayed == shown && shown.moveCount() > 0) {
    copy(writeMoveList(shown.moves()));
  } else {
    copySgf();
  }
}

void FileSaver::copySgf() {
  copy(writeSgf(document_.game().tree(), document_.stamp()));
}

void FileSaver::copy(const std::string& text) {
  notices_.post(services_.window.setClipboardText(text) ? notice::Plain::Copied
                                                        : notice::Plain::NotCopied);
}

}  // namespace gomoku
