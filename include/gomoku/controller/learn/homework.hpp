#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <vector>

#include "gomoku/controller/activity/workspace.hpp"
#include "gomoku/controller/learn/puzzle_sets.hpp"

namespace gomoku {

/// A hand-out while it is being made up. It has the answers to the chosen problems worked out in
/// the background.
class HomeworkSheet {
 public:
  enum class From : std::uint8_t { Review, Learn, Record, ProblemSet };

  struct Source {
    From from;
    /// One that is not checked has its answer still to be found.
    std::vector<Problem> problems;
    std::set<std::size_t> chosen;
  };

  /// Requires a source. The first is in use.
  HomeworkSheet(EngineRequests& worker, std::vector<Source> sources);
  HomeworkSheet(const HomeworkSheet&) = delete;
  HomeworkSheet& operator=(const HomeworkSheet&) = delete;
  ~HomeworkSheet() { worker_.cancel(EngineRequests::Kind::Answers); }

  const std::vector<Source>& sources() const { return sources_; }
  void useSource(std::size_t index);

  /// These are about the source in use.
  const std::vector<Problem>& problems() const { return sources_[inUse_].problems; }
  std::vector<std::size_t> chosen() const;
  void setChosen(std::set<std::size_t> chosen);

  /// UTF-8.
  const std::string& title() const { return title_; }
  void setTitle(std::string title) { title_ = std::move(title); }

  bool hasAnswers() const { return hasAnswers_; }
  void setHasAnswers(bool hasAnswers);

  /// How many answers the sheet still lacks.
  int missingAnswers() const { return static_cast<int>(unanswered().size()); }

 private:
  std::vector<std::size_t> unanswered() const;
  void findNextAnswer();

  EngineRequests& worker_;
  std::vector<Source> sources_;
  std::size_t inUse_ = 0;
  std::string title_;
  bool hasAnswers_ = true;
};

enum class HomeworkStart : std::uint8_t { WhatIsOnShow, ProblemSet };

/// Offers a sheet of the player's problem set, or of what is on show: the mistakes of a review,
/// Learn's puzzles, or the problems of a document.
void offerHomework(const Workspace& workspace, const PuzzleSets& sets, ProblemSet& composed,
                   HomeworkStart start);

}  // namespace gomoku
