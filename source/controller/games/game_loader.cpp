#include "gomoku/controller/games/game_loader.hpp"

#include <algorithm>

namespace gomoku {

void GameLoader::load(std::vector<GameSource> sources) {
  worker_.cancel(EngineRequests::Kind::Index);
  sources_ = std::move(sources);
  state_ = sources_.empty() ? State::Done : State::Reading;
  place_ = {};
  catalogue_.clear();
  unreadable_.clear();
  otherFiles_ = 0;
  isCutShort_ = false;
  ++version_;
}

void GameLoader::loadFolder(const std::string& path) {
  load({});
  folder_ = path;
  state_ = State::ListingFolder;
}

void GameLoader::stop() {
  worker_.cancel(EngineRequests::Kind::Index);
  if (isBusy()) {
    state_ = State::Stopped;
  }
}

double GameLoader::progress() const {
  if (sources_.empty()) {
    return 0;
  }
  auto done = static_cast<double>(place_.source);
  if (place_.game > 0 && !sources_[place_.source].isEarlierGame) {
    done += 1.0 * place_.game / sources_[place_.source].content.record->gameCount();
  }
  return done / static_cast<double>(sources_.size());
}

void GameLoader::proceed(bool isSuspended) {
  if (isSuspended) {
    worker_.cancel(EngineRequests::Kind::Index);
  } else if (isBusy() && worker_.awaited() == EngineRequests::Kind::None) {
    if (state_ == State::ListingFolder) {
      askForListing();
    } else {
      askForBatch();
    }
  }
}

void GameLoader::askForListing() {
  const auto think = [&files = services_.files,
                      folder = folder_](const EnginePort::Worker& worker) {
    return listFolder(files, folder, worker.stop);
  };
  const auto done = [this](FolderListing listing) {
    load(std::move(listing.sources));
    unreadable_ = std::move(listing.closedFolders);
    otherFiles_ = listing.otherFiles;
    isCutShort_ = listing.hasTooManyFiles;
  };
  worker_.ask<FolderListing>(EngineRequests::Kind::Index, think, done, [this] { stop(); });
}

void GameLoader::askForBatch() {
  // The table is sorted and filled anew after each batch. Batches that grow with it keep that cost
  // in proportion to the whole.
  constexpr std::size_t kFirstBatch = 500;
  const std::size_t size = std::max(kFirstBatch, catalogue_.games().size() / 4);
  const auto first = sources_.begin() + static_cast<std::ptrdiff_t>(place_.source);
  const auto count = static_cast<std::ptrdiff_t>(std::min(size, sources_.size() - place_.source));

  using Answer = std::shared_ptr<GameBatch>;
  const Answer batch = std::make_shared<GameBatch>();
  batch->sources.assign(first, first + count);
  batch->place = place_;
  const ReadingTools tools{
      .files = services_.files, .archive = services_.archive, .decode = services_.decode};
  const auto think = [batch, tools, size](const EnginePort::Worker& worker) {
    batch->read(tools, static_cast<int>(size), worker.stop);
    return Answer(batch);
  };
  worker_.ask<Answer>(
      EngineRequests::Kind::Index, think, [this](const Answer& read) { take(*read); },
      [this] { stop(); });
}

void GameLoader::take(GameBatch& batch) {
  std::ranges::move(batch.sources, sources_.begin() + static_cast<std::ptrdiff_t>(place_.source));
  place_ = batch.place;
  catalogue_.add(batch);
  unreadable_.insert(unreadable_.end(), batch.unreadable.begin(), batch.unreadable.end());
  ++version_;
  if (place_.source == sources_.size()) {
    state_ = State::Done;
  } else if (place_.isAtByteLimit()) {
    state_ = State::Done;
    isCutShort_ = true;
  }
}

}  // namespace gomoku
