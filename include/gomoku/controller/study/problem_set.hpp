#pragma once

#include <string>
#include <vector>

#include "gomoku/coach/problem.hpp"
#include "gomoku/controller/activity/engine_requests.hpp"
#include "gomoku/controller/ports/services.hpp"

namespace gomoku {

/// The positions that the player has gathered as problems. Each is stored at once, and then checked
/// in the background. Nothing is read before the first call of load().
class ProblemSet {
 public:
  static constexpr std::size_t kMostProblems = 500;

  ProblemSet(const Services& services, NoticeBoard& notices, EngineRequests& worker)
      : services_(services), notices_(notices), worker_(worker) {}

  /// Takes in what is stored, also by other windows.
  void load();

  /// In the order in which they were added.
  const std::vector<Problem>& problems() const { return problems_; }
  std::vector<Puzzle> puzzles() const;

  /// Rises whenever they change.
  int version() const { return version_; }

  /// A position that the set has already is passed over.
  void add(const std::vector<Puzzle>& puzzles);
  void remove(const Position& position);
  void clear();

  /// All as one SGF file.
  std::string sgf() const;

  /// Checks the next problem that needs it, unless the worker is busy.
  void proceed();

 private:
  bool store(const std::string& name, const Problem& problem);
  std::string newName() const;
  void takeChecked(const std::string& name, const Problem& checked);

  const Services& services_;
  NoticeBoard& notices_;
  EngineRequests& worker_;

  /// Each problem's name in the archive stands at the problem's index. The names are sorted.
  std::vector<std::string> names_;
  std::vector<Problem> problems_;
  int version_ = 0;

  /// What the checks have found since the last time that none was left to do.
  notice::ProblemsChecked checked_;
  bool hasCheckFailed_ = false;
};

}  // namespace gomoku
