#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "gomoku/model/rules/opening_rule.hpp"
#include "gomoku/model/rules/position.hpp"

namespace gomoku {

struct OpeningRefusal {
  enum class Reason : std::uint8_t {
    OtherTask,
    OutsideArea,
    OfferedAlready,
    Symmetric,
    NotOffered
  };

  Reason reason = Reason::OtherTask;
  /// The earlier offer that a symmetric one matches.
  Point twin;

  friend bool operator==(const OpeningRefusal&, const OpeningRefusal&) = default;
};

/// How far an opening has come: what follows from its rule and the actions so far.
class Opening {
 public:
  explicit Opening(OpeningRule rule = OpeningRule::Free)
      : rule_(rule), turns_(traitsOf(rule).turns) {}

  /// Nothing once play is free.
  std::optional<Turn> turn() const {
    return turns_.empty() ? std::nullopt : std::optional(turns_.front());
  }

  /// This turn and those after it, unless the third choice is taken.
  std::span<const Turn> turnsLeft() const { return turns_; }

  /// The colour held by the player who has to act.
  Stone actor(const Position& position) const {
    return turns_.empty() ? position.toMove() : turns_.front().actor;
  }

  /// The player who began now holds White.
  bool isSwapped() const { return swapped_; }

  /// The fifth moves on offer, until one is kept.
  const std::vector<Point>& offers() const { return offers_; }

  /// How many are to be offered; 0 until that is declared.
  int offersWanted() const;

  /// What the player may do if the turn needs no point; otherwise empty. Black comes first.
  std::vector<Action> choices() const;

  /// What choosing a point means at this turn.
  Action actionAt(Point point, const Position& position) const;

  /// Looks at the opening alone; whether the point is free is for the position to say.
  std::optional<OpeningRefusal> refusalOf(const Action& action, const Board& board) const;

  /// An action that does not fit ends the opening, so that any record can be followed.
  void apply(const Action& action);

  /// Drops the turns that are left, so that play is free from here on.
  void abandon() {
    turns_ = {};
    offers_.clear();
  }

 private:
  bool fitsTask(const Action& action) const;

  OpeningRule rule_;
  std::span<const Turn> turns_;
  std::vector<Point> offers_;
  int declared_ = 0;
  bool swapped_ = false;
};

}  // namespace gomoku
