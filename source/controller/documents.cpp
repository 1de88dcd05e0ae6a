#include "gomoku/controller/documents.hpp"

#include <utility>

#include "gomoku/model/game/replay.hpp"

namespace gomoku {
namespace {

std::string recentKey(int index) {
  return "recent" + std::to_string(index + 1);
}

std::vector<std::string> recentFilesIn(const Settings& settings) {
  std::vector<std::string> paths;
  for (int index = 0; index < Documents::kRecentFiles; ++index) {
    if (const auto entry = settings.find(recentKey(index));
        entry != settings.end() && !entry->second.empty()) {
      paths.push_back(entry->second);
    }
  }
  return paths;
}

}  // namespace

Documents::Documents(const Game& game, History& history, NoticeBoard& notices, FileStore& files,
                     Transcoder transcode, SettingsStore& settings)
    : game_(game),
      history_(history),
      notices_(notices),
      files_(files),
      transcode_(std::move(transcode)),
      settings_(settings) {
  reloadRecentFiles();
}

std::optional<Record> Documents::readFile(const std::string& path) {
  const auto content = files_.read(path, kMaxRecordBytes);
  if (const auto* bytes = std::get_if<std::string>(&content)) {
    return parse(*bytes, path);
  }
  notices_.post(notice::NotRead{path, std::get<FileFault>(content)});
  return std::nullopt;
}

std::optional<Record> Documents::readText(std::string_view text) {
  return parse(text, {});
}

std::optional<Record> Documents::parse(std::string_view bytes, const std::string& path) {
  try {
    return readRecord(bytes, transcode_);
  } catch (const RecordError& error) {
    notices_.post(notice::NotUnderstood{path, error});
    return std::nullopt;
  }
}

void Documents::open(Record record, int index, const std::string& path) {
  const GameTree& tree = record.games.at(index);
  const notice::Opened news{
      .path = path,
      .guessedRule = record.ruleGuessed[index] ? std::optional(tree.variant().rule) : std::nullopt,
      .stop = replayMainLine(tree, tree.variant()).stop};
  const RecordFormat format = record.format;
  SavedGame game = gameOfRecord(std::move(record), index);
  if (!path.empty()) {
    game.facts.file = {path, format, game.timeline.editCount()};
    remember(path);
  }
  history_.replace(std::move(game));
  notices_.post(news);
}

std::vector<Loss> Documents::lossesAs(RecordFormat format) const {
  Timeline written = game_.timeline();
  written.promote();
  return lossesIn(format, written.tree(), !history_.facts().neighbours.empty());
}

bool Documents::save(const std::string& path, RecordFormat format) {
  const Timeline& timeline = game_.timeline();
  const Position end = timeline.positionAt(timeline.length());
  std::string text;
  if (format == RecordFormat::Sgf) {
    text = sgfOf(timeline, history_.facts());
  } else if (format == RecordFormat::Psq) {
    text = writePsq(end.board().size(), end.moves());
  } else {
    text = writeMoveList(end.moves()) + '\n';
  }
  if (!write(path, text)) {
    return false;
  }
  history_.facts().file = {path, format, timeline.editCount()};
  remember(path);
  return true;
}

bool Documents::write(const std::string& path, std::string_view bytes) {
  const auto fault = files_.write(path, bytes);
  notices_.post(fault ? Notice(notice::NotWritten{path, *fault}) : Notice(notice::Written{path}));
  return !fault;
}

std::string Documents::shortestText() const {
  const Position& shown = game_.position();
  Position replayed;
  for (const Point move : shown.moves()) {
    if (!replayed.refusalAt(move)) {
      replayed.play(move);
    }
  }
  return replayed == shown && shown.moveCount() > 0 ? writeMoveList(shown.moves())
                                                    : writeSgf(game_.timeline().tree());
}

void Documents::reloadRecentFiles() {
  recent_ = recentFilesIn(settings_.read());
}

void Documents::clearRecentFiles() {
  editRecentFiles([](std::vector<std::string>& paths) { paths.clear(); });
}

void Documents::remember(const std::string& path) {
  editRecentFiles([&](std::vector<std::string>& paths) {
    std::erase(paths, path);
    paths.insert(paths.begin(), path);
  });
}

void Documents::editRecentFiles(const std::function<void(std::vector<std::string>&)>& edit) {
  // A list that cannot be stored is not worth a message in place of the news of the file itself.
  static_cast<void>(settings_.update([&](Settings& settings) {
    std::vector<std::string> paths = recentFilesIn(settings);
    edit(paths);
    for (int index = 0; index < kRecentFiles; ++index) {
      if (std::cmp_less(index, paths.size())) {
        settings[recentKey(index)] = paths[index];
      } else {
        settings.erase(recentKey(index));
      }
    }
  }));
  reloadRecentFiles();
}

}  // namespace gomoku
