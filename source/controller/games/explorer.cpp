#include "gomoku/controller/games/explorer.hpp"

#include <utility>

#include "gomoku/records/saving.hpp"

namespace gomoku {
namespace {

bool hasVariations(const GameTree& tree) {
  for (NodeId node = GameTree::kRoot; node != GameTree::kNone; node = tree.firstChild(node)) {
    if (tree.nextSibling(node) != GameTree::kNone) {
      return true;
    }
  }
  return false;
}

}  // namespace

void Explorer::list(Listed listed, std::string path, std::vector<GameSource> sources) {
  listed_ = listed;
  path_ = std::move(path);
  loader_.load(std::move(sources));
  findings_ = {};
  statistics_ = {};
}

void Explorer::listRecord(const Document& document) {
  const DocumentFacts& facts = document.facts();
  if (facts.file) {
    list(Listed::ChosenGames, facts.file->name,
         {GameSource{.name = facts.file->name, .encoding = facts.file->encoding}});
    return;
  }
  const auto record =
      facts.collection
          ? facts.collection->record
          : std::make_shared<const Record>(DecodedText{writeSgf(document.timeline().tree())});
  list(Listed::ChosenGames, {}, {GameSource{.content = {.record = record}}});
}

void Explorer::listFile(const std::string& path) {
  list(Listed::ChosenGames, path, {GameSource{.name = path}});
}

void Explorer::listFolder(const std::string& path) {
  list(Listed::ChosenGames, path, {});
  loader_.loadFolder(path);
}

void Explorer::listEarlierGames() {
  std::vector<GameSource> sources;
  for (const std::string& name : earlier_.names()) {
    sources.push_back({.name = name, .isEarlierGame = true});
  }
  if (sources.empty()) {
    notices_.post(notice::Plain::NoEarlierGames);
  }
  const Listed listed = sources.empty() ? Listed::Nothing : Listed::EarlierGames;
  list(listed, {}, std::move(sources));
}

/// Lists the file that Study shows, once when it is opened and again whenever it has been saved.
void Explorer::follow(const Activity& study) {
  // A larger file is read for the list only when the player asks, since that takes seconds.
  constexpr int kMostGamesUnasked = 20'000;
  const DocumentFacts& facts = study.document().facts();
  const auto fingerprint = facts.file ? facts.file->fingerprint : std::nullopt;
  const bool isOtherStudy =
      std::exchange(seenStudy_, study.weak_from_this()).lock().get() != &study;
  const bool isOtherFile = std::exchange(seenFingerprint_, fingerprint) != fingerprint;
  if (!facts.file || listed_ == Listed::ChosenGames || (!isOtherStudy && !isOtherFile)) {
    return;
  }
  const bool isListed = listed_ == Listed::FollowedRecord && !isOtherFile;
  const bool isWorthListing = facts.collection
                                  ? facts.collection->record->gameCount() <= kMostGamesUnasked
                                  : hasVariations(study.timeline().tree());
  if (!isListed && isWorthListing) {
    listRecord(study.document());
    listed_ = Listed::FollowedRecord;
    if (isOtherStudy) {
      // What was searched for among other games would hide this record's moves without a sign.
      setFilter({});
    }
  }
}

void Explorer::proceed(const Activity* study, bool isSuspended) {
  if (listed_ == Listed::EarlierGames && earlier_.isEmpty()) {
    list(Listed::Nothing, {}, {});
  }
  if (study != nullptr) {
    follow(*study);
  }
  loader_.proceed(isSuspended);
}

bool Explorer::open(Row row) {
  const GameCatalogue::Game& game = loader_.catalogue().games().at(row.game);
  // Copies, since the list may change while the player is asked about unsaved edits.
  const GameSource source = loader_.sources().at(game.source);
  const int index = game.indexInSource;
  return source.isEarlierGame ? opener_.openEarlierGame(source.name, row.node)
                              : opener_.openListed(source.content, index, row.node);
}

void Explorer::setFilter(GameFilter filter) {
  filter_ = std::move(filter);
  admitted_.reset();
}

void Explorer::setOrder(GameOrder order) {
  order_ = order;
  sorted_.reset();
  admitted_.reset();
}

void Explorer::refresh(const Timeline& timeline) {
  const GameCatalogue& catalogue = loader_.catalogue();
  if (std::exchange(loadedVersion_, loader_.version()) != loader_.version()) {
    sorted_.reset();
    searched_.reset();
    admitted_.reset();
  }
  if (!sorted_) {
    sorted_ = catalogue.sorted(order_);
  }
  const bool isOtherPosition = searched_ != timeline.position();
  if (isOtherPosition) {
    searched_ = timeline.position();
    hits_ = catalogue.find(*searched_);
  }
  const bool rowsAreOutdated = !admitted_ || (isOtherPosition && filter_.byPosition);
  if (rowsAreOutdated) {
    findRows();
    ++findingsVersion_;
  }
  if (rowsAreOutdated || isOtherPosition) {
    statistics_ = statisticsOf(timeline, catalogue, hits_, *admitted_);
    ++statisticsVersion_;
  }
}

void Explorer::findRows() {
  const GameCatalogue& catalogue = loader_.catalogue();
  const std::vector<GameCatalogue::Game>& games = catalogue.games();
  std::vector<std::optional<NodeId>> nodes(games.size());
  for (const GameCatalogue::Hit& hit : hits_) {
    if (filter_.byPosition && !nodes[hit.game]) {
      nodes[hit.game] = hit.inIndex.node;
    }
  }

  const GameMatcher matcher(filter_, catalogue);
  std::vector<bool> scored(games.size());
  admitted_.emplace(games.size());
  findings_ = {.isAboutOnePlayer = matcher.onlyPlayer().has_value()};
  for (std::size_t id = 0; id < games.size(); ++id) {
    scored[id] = matcher.admitsDate(games[id]) && (!filter_.byPosition || nodes[id]);
    if (!scored[id] || !matcher.admitsSides(games[id])) {
      continue;
    }
    if (games[id].opening.named() != nullptr || games[id].opening == filter_.opening) {
      ++findings_.openings[games[id].opening];
    }
    (*admitted_)[id] = !filter_.opening || filter_.opening == games[id].opening;
  }
  for (const GameCatalogue::GameId id : *sorted_) {
    if ((*admitted_)[id]) {
      findings_.rows.push_back({.game = id, .node = nodes[id]});
    }
  }
  findings_.scores = scoresIn(catalogue, matcher, scored);
}

}  // namespace gomoku
