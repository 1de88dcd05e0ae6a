#include "gomoku/engine/opening_play.hpp"

#include <algorithm>
#include <cstdlib>
#include <memory>

#include "gomoku/engine/openings.hpp"
#include "gomoku/model/rules/symmetry.hpp"

namespace gomoku::engine {
namespace {

class OpeningPlayer {
 public:
  OpeningPlayer(Engine& engine, const Position& position, const Opening& opening, int seed,
                const StopFlag* stop)
      : engine_(engine),
        position_(position),
        opening_(opening),
        random_(splitMix(static_cast<unsigned>(seed)) + position.moves().size()),
        stop_(stop) {
    engine.resetFor(kNodesEach * kSearched);
  }

  Action act() {
    switch (opening_.turn()->task) {
      case Task::ChooseColour:
        return chooseColour();
      case Task::Declare:
        return declare();
      case Task::KeepOffer:
        return playTo(Aim::Least);
      case Task::Offer:
        return playTo(Aim::Most);
      case Task::Place:
        break;
    }
    if (!comes(Task::ChooseColour)) {
      return playTo(Aim::Most);
    }
    return opening_.turnsLeft()[1].task == Task::Place ? placeNearby() : placeEvenly();
  }

 private:
  static constexpr std::uint64_t kNodesEach = 12'000;
  static constexpr std::size_t kSearched = 16;

  /// What is wanted of the score of the stone's colour.
  enum class Aim : std::uint8_t { Most, Even, Least };

  struct Candidate {
    Point point;
    Score score = 0;
  };

  bool comes(Task task) const {
    return std::ranges::count(opening_.turnsLeft(), task, &Turn::task) > 0;
  }

  SearchResult search(const Position& position, std::uint64_t nodes = kNodesEach) {
    return engine_.bestMove(position, {.nodes = nodes, .stop = stop_});
  }

  std::vector<Point> allowedPoints() const {
    std::vector<Point> points = position_.board().points();
    std::erase_if(points, [&](Point point) {
      return position_.refusalAt(point) ||
             opening_.refusalOf(opening_.actionAt(point, position_), position_.board());
    });
    return points;
  }

  /// The best of `points` first, with no two alike. Only those that look best are searched.
  std::vector<Candidate> rank(const Position& position, const std::vector<Point>& points, Aim aim) {
    const auto shortfall = [aim](const Candidate& each) {
      return aim == Aim::Even ? std::abs(each.score) : each.score * (aim == Aim::Most ? -1 : 1);
    };
    std::vector<Candidate> all;
    for (const Point point : points) {
      const auto board = std::make_unique<SearchBoard>(afterMove(position, point));
      all.push_back({point, random_.below(30) - engine_.evaluator.evaluate(*board)});
    }
    std::ranges::stable_sort(all, {}, shortfall);
    std::vector<Candidate> best;
    for (const auto& candidate : all) {
      const auto isTwin = [&](const Candidate& other) {
        return areSymmetric(position.board(), other.point, candidate.point);
      };
      if (best.size() < kSearched && std::ranges::none_of(best, isTwin)) {
        best.push_back({candidate.point, -search(afterMove(position, candidate.point)).score});
      }
    }
    std::ranges::stable_sort(best, {}, shortfall);
    return best;
  }

  Action playTo(Aim aim) {
    return opening_.actionAt(rank(position_, allowedPoints(), aim).at(0).point, position_);
  }

  /// How far from even the game is after a candidate. Where fifth moves are offered, White's choice
  /// among them takes away much of Black's lead, so that lead counts for less.
  Score imbalanceOf(const Candidate& candidate) const {
    const Score blacksAllowance = comes(Task::Offer) ? kScorePerLogit / 2 : 0;
    const Score forBlack = position_.toMove() == Stone::Black ? candidate.score : -candidate.score;
    return std::max(forBlack - blacksAllowance, -forBlack);
  }

  /// Takes any stone that is about as even as the most even, so that the openings vary.
  Action placeEvenly() {
    std::vector<Candidate> candidates = rank(position_, allowedPoints(), Aim::Even);
    const Score mostImbalance = std::abs(candidates.at(0).score) + kScorePerLogit / 2;
    std::erase_if(candidates,
                  [&](const Candidate& each) { return imbalanceOf(each) > mostImbalance; });
    random_.shuffle(candidates);
    return opening_.actionAt(firstThatStaysEven(std::move(candidates), mostImbalance), position_);
  }

  /// A short search can miss that an opening is lost, so a longer one checks the first few
  /// candidates in turn. If none stays within `mostImbalance`, the most even of those is taken.
  Point firstThatStaysEven(std::vector<Candidate> candidates, Score mostImbalance) {
    constexpr std::size_t kMostChecks = 4;
    candidates.resize(std::min(candidates.size(), kMostChecks));
    for (Candidate& candidate : candidates) {
      candidate.score =
          -search(afterMove(position_, candidate.point), kNodesEach * kSearched).score;
      if (imbalanceOf(candidate) <= mostImbalance) {
        return candidate.point;
      }
    }
    return std::ranges::min(candidates, {},
                            [&](const Candidate& each) { return imbalanceOf(each); })
        .point;
  }

  /// A later stone of the same player will even the game out.
  Action placeNearby() {
    const Point middle = position_.lastMove().value_or(position_.board().centre());
    const Area near{position_.moves().empty() ? position_.board().size() - 4 : 5, false};
    std::vector<Point> points = allowedPoints();
    // A record's last stone may lie far from the area that the rule allows.
    const auto isNear = [&](Point point) { return near.contains(point, middle); };
    if (std::ranges::any_of(points, isNear)) {
      std::erase_if(points, std::not_fn(isNear));
    }
    return opening_.actionAt(points.at(random_.below(static_cast<int>(points.size()))), position_);
  }

  /// Black's score after each fifth move, the best first, taking the best fourth if that is to
  /// come.
  std::vector<Candidate> fifthMoves() {
    const Position position = position_.toMove() == Stone::White
                                  ? afterMove(position_, *search(position_).move)
                                  : position_;
    std::vector<Point> points = position.board().points();
    std::erase_if(points, [&](Point point) { return position.refusalAt(point).has_value(); });
    return rank(position, points, Aim::Most);
  }

  /// White keeps the worst offer, so the number is the one whose last offer is the most even.
  Action declare() {
    std::vector<Candidate> fifths = fifthMoves();
    fifths.resize(opening_.choices().size());
    const auto even = std::ranges::min_element(
        fifths, {}, [](const Candidate& each) { return std::abs(each.score); });
    return opening_.choices()[even - fifths.begin()];
  }

  Action chooseColour() {
    const std::vector<Action> choices = opening_.choices();
    if (opening_.turn()->thirdChoice == ActionKind::OfferTen && fifthMoves().at(10 - 1).score > 0) {
      return choices.back();
    }
    const int offers = opening_.offersWanted();
    const Score forBlack = offers > 0 ? fifthMoves().at(offers - 1).score
                                      : search(position_, kNodesEach * kSearched).score *
                                            (position_.toMove() == Stone::Black ? 1 : -1);
    if (opening_.turn()->thirdChoice == ActionKind::AddTwo && passesChoiceBack(forBlack, random_)) {
      return choices.back();
    }
    return choices[forBlack > 0 ? 0 : 1];
  }

  Engine& engine_;
  const Position& position_;
  const Opening& opening_;
  Random random_;
  const StopFlag* stop_;
};

}  // namespace

Action openingAction(Engine& engine, const Position& position, const Opening& opening, int seed,
                     const StopFlag* stop) {
  return OpeningPlayer(engine, position, opening, seed, stop).act();
}

}  // namespace gomoku::engine
