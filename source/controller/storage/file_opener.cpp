#include "gomoku/controller/storage/file_opener.hpp"

#include <utility>

#include "gomoku/controller/study/study.hpp"
#include "gomoku/model/game/replay.hpp"

namespace gomoku {
namespace {

void showNodeIfThere(Document& document, std::optional<NodeId> node) {
  if (node && *node < document.game().tree().nodeCount()) {
    document.show({.shown = *node, .end = *node});
  }
}

}  // namespace

FileOpener::FileOpener(Workspace& workspace, const FileSaver& saver, GameKeeper& keeper,
                       RecentFiles& recent)
    : workspace_(workspace),
      saver_(saver),
      keeper_(keeper),
      recent_(recent),
      services_(workspace.context().services),
      notices_(workspace.context().notices),
      subscription_(workspace.subscribe(*this)) {}

void FileOpener::onGameChanged(const Game& /*game*/, GameChange change) {
  if (change != GameChange::CursorMoved) {
    failedPath_.clear();
  }
}

/// Those of Study's document, or else of the one on show.
const DocumentFacts& FileOpener::factsOfOpenRecord() const {
  const Activity* const study = workspace_.inTier(Tier::Study);
  return (study != nullptr ? *study : workspace_.onShow()).document().facts();
}

void FileOpener::refuse(const std::string& path, const RecordError& error) {
  failedPath_ = path;
  notices_.post(notice::NotUnderstood{path, error});
}

void FileOpener::askAndOpen() {
  const std::string nearby = saver_.suggestedPath(workspace_.onShow().document());
  if (const auto path = services_.window.askForRecord(nearby)) {
    open(*path);
  }
}

void FileOpener::open(const std::string& path, const std::string& encoding,
                      std::optional<int> index) {
  auto source = read(path, encoding);
  // Text that was decoded wrongly must not be saved over the bytes that are to be read again.
  const auto original =
      encoding.empty() ? FileSaver::Original::MayBeReplaced : FileSaver::Original::Stays;
  const std::optional<RecordFile> fileBefore = factsOfOpenRecord().file;
  if (!source || !workspace_.askToClose(Tier::Study, original)) {
    return;
  }
  const auto& file = factsOfOpenRecord().file;
  const bool wasJustSaved =
      file && fileBefore && file->name == path && file->fingerprint != fileBefore->fingerprint;
  if (wasJustSaved) {
    source = read(path, {});
  }
  if (source) {
    show(std::move(*source), {.index = index});
  }
}

std::variant<FileOpener::Source, FileFault, RecordError> FileOpener::readSource(
    FileStore& files, const decltype(Services::decode)& decode, const std::string& path,
    const std::string& encoding) {
  auto content = files.read(path, kMaxRecordBytes);
  auto* const bytes = std::get_if<std::string>(&content);
  if (bytes == nullptr) {
    return std::get<FileFault>(content);
  }
  try {
    const StoredCopy copy{.name = path, .revision = 0, .fingerprint = fingerprintOf(*bytes)};
    const auto record = std::make_shared<const Record>(decode(std::move(*bytes), encoding));
    return Source{.record = record, .file = RecordFile{copy, &record->format(), encoding}};
  } catch (const RecordError& error) {
    return error;
  }
}

std::optional<FileOpener::Source> FileOpener::read(const std::string& path,
                                                   const std::string& encoding) {
  auto outcome = readSource(services_.files, services_.decode, path, encoding);
  if (auto* const source = std::get_if<Source>(&outcome)) {
    return std::move(*source);
  }
  if (const auto* const fault = std::get_if<FileFault>(&outcome)) {
    notices_.post(notice::NotRead{path, *fault});
  } else {
    refuse(path, std::get<RecordError>(outcome));
  }
  return std::nullopt;
}

bool FileOpener::openListed(Source source, int index, std::optional<NodeId> shown) {
  if (!workspace_.askToClose(Tier::Study)) {
    return false;
  }
  const auto& own = factsOfOpenRecord().file;
  const bool isOutdated = source.file && own && own->name == source.file->name &&
                          own->fingerprint != source.file->fingerprint;
  if (isOutdated) {
    auto fresh = read(own->name, own->encoding);
    if (!fresh) {
      return false;
    }
    source = std::move(*fresh);
  }
  return show(std::move(source), {.index = index, .shown = shown});
}

bool FileOpener::hasSibling(int offset) const {
  const auto& collection = factsOfOpenRecord().collection;
  if (!collection) {
    return false;
  }
  const int index = collection->index + offset;
  return index >= 0 && index < collection->record->gameCount();
}

void FileOpener::openSibling(int offset) {
  if (!hasSibling(offset)) {
    notices_.post(notice::Plain::NoOtherGame);
    return;
  }
  const DocumentFacts& facts = factsOfOpenRecord();
  Source source{.record = facts.collection->record, .file = facts.file};
  if (source.file) {
    // The source is the file as it was when the collection was read.
    source.file->revision = 0;
    source.file->fingerprint = facts.collection->fingerprint;
  }
  const auto shown = offset > 0 ? std::optional(GameTree::kRoot) : std::nullopt;
  openListed(std::move(source), facts.collection->index + offset, shown);
}

void FileOpener::paste() {
  const std::string text = services_.window.clipboardText();
  if (text.empty()) {
    notices_.post(notice::Plain::NothingToPaste);
    return;
  }
  try {
    Source source{.record = std::make_shared<const Record>(services_.decode(text, {}))};
    const Rule ruleOnShow = workspace_.onShow().position().variant().rule;
    if (workspace_.askToClose(Tier::Study)) {
      show(std::move(source), {.options = {.likelyRule = ruleOnShow}});
    }
  } catch (const RecordError& error) {
    refuse({}, error);
  }
}

std::optional<int> FileOpener::chooseGame(const Record& record, const Choice& choice) {
  if (record.gameCount() == 1) {
    return 0;
  }
  if (choice.index && *choice.index < record.gameCount()) {
    return choice.index;
  }
  return services_.window.chooseGame({.count = record.gameCount(), .game = [&](int index) {
                                        return record.game(index, choice.options).tree;
                                      }});
}

bool FileOpener::show(Source source, const Choice& choice) {
  const Record& record = *source.record;
  const auto index = chooseGame(record, choice);
  if (!index) {
    return false;
  }
  notice::Opened news{.path = source.file ? source.file->name : "", .remarks = record.remarks()};
  try {
    RecordedGame game = record.game(*index, choice.options);
    news.remarks.insert(news.remarks.end(), game.remarks.begin(), game.remarks.end());
    news.stop = replayMainLine(game.tree).stop;
    news.result = game.tree.info().result;
    if (game.tree.info().ruleIsGuessed) {
      news.guessedRule = game.tree.variant().rule;
    }
    DocumentFacts facts{.file = source.file};
    if (record.gameCount() > 1) {
      facts.collection = {.record = source.record,
                          .index = *index,
                          .fingerprint = source.file ? source.file->fingerprint : std::nullopt};
    }
    Document document =
        Document::unchanged(Timeline(std::move(game.tree)), Origin::Record, std::move(facts));
    news.setsUpStonesInOpening = document.timeline().setsUpStonesInOpening();
    showNodeIfThere(document, choice.shown);
    showInStudy(workspace_, std::move(document));
  } catch (const RecordError& error) {
    refuse(news.path, error);
    return false;
  }
  if (source.file) {
    recent_.add(news.path);
  }
  notices_.post(news);
  return true;
}

bool FileOpener::openEarlierGame(const std::string& name, std::optional<NodeId> shown) {
  if (!workspace_.askToClose(Tier::Study)) {
    return false;
  }
  // Study may hold this very game, with moves that its entry lacks so far.
  if (Activity* const study = workspace_.inTier(Tier::Study)) {
    keeper_.keep(*study);
  }
  try {
    Document document = keeper_.earlierGames().read(name);
    showNodeIfThere(document, shown);
    showInStudy(workspace_, std::move(document));
    notices_.post(notice::Plain::EarlierGameOpened);
    return true;
  } catch (const RecordError&) {
    notices_.post(notice::Plain::EarlierGameUnreadable);
    return false;
  }
}

std::string FileOpener::pathToReopen() const {
  const auto& file = factsOfOpenRecord().file;
  return failedPath_.empty() && file ? file->name : failedPath_;
}

void FileOpener::reopenWithEncoding() {
  const std::string path = pathToReopen();
  const auto encoding = path.empty() ? std::nullopt : services_.window.askForEncoding(path);
  if (!encoding) {
    return;
  }
  const DocumentFacts& facts = factsOfOpenRecord();
  const bool showsOneOfItsGames = facts.file && facts.file->name == path && facts.collection;
  open(path, *encoding, showsOneOfItsGames ? std::optional(facts.collection->index) : std::nullopt);
}

}  // namespace gomoku
