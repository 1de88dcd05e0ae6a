#include "gomoku/controller/storage/file_opener.hpp"

#include <utility>

#include "gomoku/model/game/replay.hpp"

namespace gomoku {

void FileOpener::askAndOpen() {
  if (const auto path = services_.window.askForRecord(parts_.saver.suggestedPath())) {
    open(*path);
  }
}

void FileOpener::open(const std::string& path, const std::string& encoding,
                      std::optional<int> index) {
  auto source = read(path, encoding);
  const bool wasEdited = parts_.document.hasUnsavedEdits();
  // Text that was decoded wrongly must not be saved over the bytes that are to be read again.
  const auto original =
      encoding.empty() ? FileSaver::Original::MayBeReplaced : FileSaver::Original::Stays;
  const auto edits = source ? parts_.saver.askToLeave(original) : std::nullopt;
  if (!edits) {
    return;
  }
  // The edits may just have been saved to this very file, in our own encoding.
  if (wasEdited && edits == Edits::Kept && parts_.document.facts().file->name == path) {
    source = read(path, {});
  }
  if (source) {
    show(std::move(*source), index, {}, *edits);
  }
}

std::optional<FileOpener::Source> FileOpener::read(const std::string& path,
                                                   const std::string& encoding) {
  auto content = services_.files.read(path, kMaxRecordBytes);
  auto* const bytes = std::get_if<std::string>(&content);
  if (bytes == nullptr) {
    parts_.notices.post(notice::NotRead{path, std::get<FileFault>(content)});
    return std::nullopt;
  }
  try {
    const std::uint64_t fingerprint = fingerprintOf(*bytes);
    auto record = std::make_shared<const Record>(services_.decode(std::move(*bytes), encoding));
    const RecordFile file{{path, 0, fingerprint}, &record->format(), record->dropsText()};
    return Source{std::move(record), file};
  } catch (const RecordError& error) {
    parts_.notices.post(notice::NotUnderstood{path, error});
    return std::nullopt;
  }
}

void FileOpener::openListed(Source source, int index, std::optional<NodeId> shown) {
  const auto edits = parts_.saver.askToLeave();
  if (!edits) {
    return;
  }
  if (const auto& own = parts_.document.facts().file;
      source.file && own && own->name == source.file->name &&
      own->fingerprint != source.file->fingerprint) {
    auto fresh = read(own->name, {});
    if (!fresh) {
      return;
    }
    source = std::move(*fresh);
  }
  show(std::move(source), index, {}, *edits, shown);
}

bool FileOpener::hasSibling(int offset) const {
  const DocumentFacts& facts = parts_.document.facts();
  const int index = facts.indexInCollection + offset;
  return facts.collection && index >= 0 && index < facts.collection->gameCount();
}

void FileOpener::openSibling(int offset) {
  const DocumentFacts& facts = parts_.document.facts();
  if (!hasSibling(offset)) {
    return parts_.notices.post(notice::Plain::NoOtherGame);
  }
  Source source{facts.collection, facts.file};
  if (source.file) {
    source.file->revision = 0;
    // The text in memory is from before any save, and after one the file has to be read again.
    source.file->fingerprint = shown_.lock() == facts.collection ? fingerprintShown_ : std::nullopt;
  }
  openListed(std::move(source), facts.indexInCollection + offset,
             offset > 0 ? std::optional(GameTree::kRoot) : std::nullopt);
}

void FileOpener::paste() {
  const std::string text = services_.window.clipboardText();
  if (text.empty()) {
    return parts_.notices.post(notice::Plain::NothingToPaste);
  }
  try {
    Source source{std::make_shared<const Record>(services_.decode(text, {}))};
    if (const auto edits = parts_.saver.askToLeave()) {
      show(std::move(source), std::nullopt,
           {.likelyRule = parts_.document.game().tree().variant().rule}, *edits);
    }
  } catch (const RecordError& error) {
    parts_.notices.post(notice::NotUnderstood{{}, error});
  }
}

void FileOpener::show(Source source, std::optional<int> index, const ReadOptions& options,
                      Edits edits, std::optional<NodeId> shown) {
  const Record& record = *source.record;
  const std::string path = source.file ? source.file->name : "";
  if (record.gameCount() == 1) {
    index = 0;
  } else if (!index || *index >= record.gameCount()) {
    index = services_.window.chooseGame(
        {record.gameCount(), [](int number) { return std::to_string(number + 1) + '.'; },
         [&](int number) { return record.game(number, options).tree; }});
  }
  if (!index) {
    return;
  }
  try {
    auto [tree, remarks, dropsText] = record.game(*index, options);
    remarks.insert(remarks.begin(), record.remarks().begin(), record.remarks().end());
    const notice::Opened news{
        path, tree.info().ruleIsGuessed ? std::optional(tree.variant().rule) : std::nullopt,
        replayMainLine(tree).stop, std::move(remarks), tree.info().result};
    DocumentFacts facts{.file = std::move(source.file), .firstOwnNode = tree.nodeCount()};
    if (record.gameCount() > 1) {
      facts.collection = source.record;
      facts.indexInCollection = *index;
    }
    if (facts.file) {
      shown_ = source.record;
      fingerprintShown_ = facts.file->fingerprint;
      facts.file->hasOtherText = facts.file->hasOtherText || dropsText;
      // Until it is edited, its file is copy enough.
      facts.kept.revision = facts.revision;
      facts.isVisit = visits_;
      parts_.recent.add(path);
    }
    Timeline timeline(std::move(tree));
    if (shown && shown < timeline.tree().nodeCount()) {
      timeline.show({*shown, *shown});
    }
    parts_.session.start(
        {{.timeline = std::move(timeline), .facts = std::move(facts)}, {.assisted = true}}, edits);
    parts_.notices.post(news);
  } catch (const RecordError& error) {
    parts_.notices.post(notice::NotUnderstood{path, error});
  }
}

void FileOpener::openEarlierGame() {
  // If the game on the board is among them, it is listed as it stands.
  if (parts_.document.facts().kept.fingerprint && !parts_.document.hasUnsavedEdits()) {
    parts_.keeper.keep();
  }
  const EarlierGames& games = parts_.keeper.earlierGames();
  const std::vector<std::string> names = games.names();
  const auto [index, clears] = services_.window.chooseEarlierGame(
      {static_cast<int>(names.size()),
       [&](int number) { return EarlierGames::timeOf(names[number]); },
       [&](int number) {
         GameTree game = games.read(names[number]).timeline.tree();
         game.editInfo().date.clear();  // The heading has a date already.
         return game;
       }});
  if (clears) {
    return parts_.keeper.clearEarlierGames();
  }
  if (index) {
    openEarlierGame(names.at(*index));
  }
}

void FileOpener::openEarlierGame(const std::string& name) {
  try {
    if (const auto edits = parts_.saver.askToLeave()) {
      parts_.session.start({parts_.keeper.earlierGames().read(name), {.assisted = true}}, *edits);
      parts_.notices.post(notice::Plain::EarlierGameOpened);
    }
  } catch (const RecordError&) {
    parts_.notices.post(notice::Plain::EarlierGameUnreadable);
  }
}

std::string FileOpener::pathToReopen() const {
  if (const auto* const failure = parts_.notices.currentAs<notice::NotUnderstood>();
      failure != nullptr && !failure->path.empty()) {
    return failure->path;
  }
  const auto& file = parts_.document.facts().file;
  return file ? file->name : "";
}

void FileOpener::reopenWithEncoding() {
  const std::string path = pathToReopen();
  if (const auto encoding = path.empty() ? std::nullopt : services_.window.askForEncoding(path)) {
    const DocumentFacts& facts = parts_.document.facts();
    const bool isOnShow = facts.file && facts.file->name == path;
    open(path, *encoding, isOnShow ? std::optional(facts.indexInCollection) : std::nullopt);
  }
}

}  // namespace gomoku
