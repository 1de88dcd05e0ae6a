#include "gomoku/controller/study/explorer.hpp"

#include <algorithm>
#include <set>
#include <span>
#include <utility>

#include "gomoku/model/ascii.hpp"
#include "gomoku/records/saving.hpp"

namespace gomoku {
namespace {

bool hasRecordExtension(const std::string& path) {
  const std::string extension = asciiLower(path.substr(path.rfind('.') + 1));
  return std::ranges::any_of(allFormats(), [&](const Format& format) {
    return std::ranges::count(format.extensions, extension) > 0;
  });
}

void count(std::vector<Explorer::NextMove>& moves, Point point, std::optional<Stone> winner,
           Stone mover) {
  auto move = std::ranges::find(moves, point, &Explorer::NextMove::point);
  if (move == moves.end()) {
    move = moves.insert(move, {.point = point});
  }
  ++move->games;
  move->wins += static_cast<int>(winner == mover);
  move->draws += static_cast<int>(winner == Stone::None);
  move->losses += static_cast<int>(winner == opponentOf(mover));
}

}  // namespace

Explorer::Explorer(FileOpener& opener, const EarlierGames& earlier, NoticeBoard& notices,
                   const Services& services, std::function<void()> answered)
    : opener_(opener),
      earlier_(earlier),
      notices_(notices),
      services_(services),
      requests_(services.librarian, notices, std::move(answered)) {}

void Explorer::list(std::vector<Source> sources) {
  if (sources.empty()) {
    notices_.post(notice::Plain::NoRecordsThere);
  } else {
    replaceSources(std::move(sources));
  }
}

void Explorer::replaceSources(std::vector<Source> sources) {
  requests_.cancel();
  sources_ = std::move(sources);
  firstGames_ = {0};
  for (const Source& source : sources_) {
    const int games = source.earlier.empty() ? source.content.record->gameCount() : 1;
    firstGames_.push_back(firstGames_.back() + games);
  }
  indexes_.clear();
  summaries_.clear();
  indexed_ = 0;
  hasIndexFailed_ = false;
  searched_.reset();
  findings_ = {};
  ++version_;
}

void Explorer::dropErasedGames() {
  if (listsEarlierGames() && earlier_.isEmpty()) {
    replaceSources({});
  }
}

void Explorer::listRecord(const Document& document) {
  const DocumentFacts& facts = document.facts();
  if (facts.file) {
    if (auto content = opener_.read(facts.file->name, facts.file->encoding)) {
      list({Source{.content = std::move(*content)}});
    }
    return;
  }
  const auto record =
      facts.collection
          ? facts.collection->record
          : std::make_shared<const Record>(DecodedText{writeSgf(document.timeline().tree())});
  list({Source{.content = {.record = record}}});
}

void Explorer::listFile(const std::string& path) {
  if (auto content = opener_.read(path, {})) {
    list({Source{.content = std::move(*content)}});
  }
}

void Explorer::listEarlierGames() {
  std::vector<Source> sources;
  for (const std::string& name : earlier_.names()) {
    sources.push_back({.earlier = name});
  }
  if (sources.empty()) {
    notices_.post(notice::Plain::NoEarlierGames);
  }
  replaceSources(std::move(sources));
}

void Explorer::listFolder(const std::string& path) {
  constexpr std::size_t kMostFiles = 20'000;
  const std::vector<std::string> paths = services_.files.list(path, kMostFiles);
  bool isWhole = paths.size() < kMostFiles;
  std::vector<Source> sources;
  std::size_t bytes = 0;
  for (const std::string& file : paths) {
    if (!hasRecordExtension(file)) {
      continue;
    }
    auto source = bytes < kMaxRecordBytes ? opener_.read(file, {}) : std::nullopt;
    isWhole = isWhole && source;
    if (source) {
      bytes += source->record->text().size();
      sources.push_back({std::move(*source)});
    }
  }
  if (isWhole) {
    notices_.clear();
  } else {
    notices_.post(notice::Plain::SomeRecordsLeftOut);
  }
  list(std::move(sources));
}

std::size_t Explorer::sourceOf(int game) const {
  return std::ranges::upper_bound(firstGames_, game) - firstGames_.begin() - 1;
}

const std::shared_ptr<const Record>& Explorer::recordOf(int game) {
  Source& source = sources_.at(sourceOf(game));
  if (source.content.record == nullptr) {
    source.content.record = std::make_shared<const Record>(earlier_.recordOf(source.earlier));
  }
  return source.content.record;
}

std::string Explorer::headingOf(int game) const {
  const Source& source = sources_.at(sourceOf(game));
  return source.earlier.empty() ? std::to_string(game + 1) + '.'
                                : EarlierGames::timeOf(source.earlier);
}

const std::string& Explorer::summary(int game, std::string (*describe)(const GameTree&)) {
  constexpr std::size_t kMostSummaries = 1000;
  if (!summaries_.contains(game)) {
    if (summaries_.size() == kMostSummaries) {
      summaries_.clear();
    }
    const int index = game - firstGames_[sourceOf(game)];
    GameTree tree =
        recordOf(game)->game(index, listsEarlierGames() ? withoutLimits() : ReadOptions()).tree;
    if (listsEarlierGames()) {
      // The heading gives the date already.
      tree.editInfo().date.clear();
    }
    summaries_[game] = describe(tree);
  }
  return summaries_[game];
}

void Explorer::open(const Row& row) {
  const std::size_t number = sourceOf(row.game);
  const Source& source = sources_.at(number);
  if (source.earlier.empty()) {
    opener_.openListed(source.content, row.game - firstGames_[number], row.node);
  } else {
    opener_.openEarlierGame(source.earlier, row.node);
  }
}

void Explorer::proceed(bool isSuspended) {
  // Each earlier game is a file that has to be read on this thread first.
  const int gamesAtOnce = listsEarlierGames() ? 100 : 2000;
  if (isSuspended) {
    requests_.cancel();
    return;
  }
  const bool isBusy = requests_.awaited() != EngineRequests::Kind::None;
  if (indexed_ == gameCount() || isBusy || hasIndexFailed_) {
    return;
  }
  std::vector<std::pair<std::shared_ptr<const Record>, int>> games;
  for (int game = indexed_; game < std::min(indexed_ + gamesAtOnce, gameCount()); ++game) {
    try {
      games.emplace_back(recordOf(game), game - firstGames_[sourceOf(game)]);
    } catch (const RecordError&) {
      games.emplace_back(nullptr, 0);
    }
  }
  using Answer = std::shared_ptr<const GameIndex>;
  requests_.ask<Answer>(
      EngineRequests::Kind::Index,
      [games = std::move(games)](const EnginePort::Worker& worker) {
        auto index = std::make_shared<GameIndex>();
        for (std::size_t next = 0; next < games.size() && (worker.stop == nullptr || !*worker.stop);
             ++next) {
          if (games[next].first == nullptr) {
            index->addUnreadable();
            continue;
          }
          try {
            index->add(games[next].first->game(games[next].second).tree);
          } catch (const RecordError&) {
            index->addUnreadable();
          }
        }
        index->shrink();
        return index;
      },
      [this](const Answer& index) {
        indexes_.push_back(index);
        indexed_ += static_cast<int>(index->games().size());
      },
      [this] { hasIndexFailed_ = true; });
}

void Explorer::setFilter(GameFilter filter) {
  filter.player = asciiLower(trimSpace(filter.player));
  filter.date = std::string(trimSpace(filter.date));
  filter_ = std::move(filter);
  searched_.reset();
}

bool Explorer::anyoneHasWholeName() const {
  if (searched_ && isWholeName_) {
    return true;
  }
  // While the filter stays, only new indexes have to be looked through.
  const auto unseen = std::span(indexes_).subspan(searched_ ? searchedIndexes_ : 0);
  return std::ranges::any_of(unseen,
                             [&](const auto& index) { return filter_.namesPlayerIn(*index); });
}

void Explorer::refresh(const Position& position) {
  const bool isWholeName = anyoneHasWholeName();
  if (searched_ != position || isWholeName != isWholeName_) {
    searched_ = position;
    isWholeName_ = isWholeName;
    searchedIndexes_ = 0;
    searchedGames_ = 0;
    findings_ = {};
    ++version_;
    // With nothing to filter by, the list need not wait for the index.
    for (int game = 0; filter_ == GameFilter() && game < gameCount(); ++game) {
      findings_.rows.push_back({game});
    }
  }
  for (; searchedIndexes_ < indexes_.size(); ++searchedIndexes_) {
    const GameIndex& index = *indexes_[searchedIndexes_];
    search(index, searchedGames_);
    searchedGames_ += static_cast<int>(index.games().size());
    ++version_;
  }
  std::ranges::stable_sort(findings_.moves, std::greater(), &NextMove::games);
}

void Explorer::search(const GameIndex& index, int firstGame) {
  constexpr std::size_t kMostNotes = 5;
  const std::vector<GameIndex::Hit> hits = index.find(*searched_);
  const bool listsAll = filter_ == GameFilter();
  auto hit = hits.begin();
  for (std::uint32_t number = 0; number < index.games().size(); ++number) {
    const GameIndex::Game& game = index.games()[number];
    const std::span own(
        hit, std::find_if(hit, hits.end(), [&](const auto& each) { return each.game != number; }));
    hit += std::ssize(own);
    if ((filter_.byPosition && own.empty()) || !filter_.admits(game, isWholeName_)) {
      continue;
    }
    ++findings_.openings[game.opening];
    if (filter_.opening != nullptr && filter_.opening != game.opening) {
      continue;
    }
    if (!listsAll) {
      findings_.rows.push_back({firstGame + static_cast<int>(number),
                                filter_.byPosition ? std::optional(own[0].node) : std::nullopt});
    }
    std::set<Point> counted;
    for (const GameIndex::Hit& each : own) {
      if (each.next && (own.size() == 1 || counted.insert(*each.next).second)) {
        count(findings_.moves, *each.next, game.winner, searched_->toMove());
      }
      if (const std::string_view note =
              findings_.notes.size() < kMostNotes ? index.commentAt(each) : "";
          !note.empty() && std::ranges::count(findings_.notes, note) == 0) {
        findings_.notes.emplace_back(note);
      }
    }
  }
}

}  // namespace gomoku
