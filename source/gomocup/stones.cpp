#include "gomoku/gomocup/stones.hpp"

#include <algorithm>

#include "gomoku/gomocup/words.hpp"

namespace gomoku::gomocup {

void Stones::add(Point point, bool own) {
  if (std::ranges::count(stones_, point, &Owned::point) != 0) {
    throw BadRequest("that point is taken");
  }
  stones_.push_back({point, own});
}

void Stones::remove(Point point) {
  if (std::erase_if(stones_, [&](const Owned& stone) { return stone.point == point; }) == 0) {
    throw BadRequest("there is no stone on that point");
  }
}

std::vector<Point> Stones::points() const {
  std::vector<Point> points(stones_.size());
  std::ranges::transform(stones_, points.begin(), &Owned::point);
  return points;
}

Position Stones::position(Variant variant) const {
  const bool behind =
      2 * std::ranges::count(stones_, true, &Owned::own) + passLead_ < std::ssize(stones_);
  const Stone ownColour = behind ? Stone::White : Stone::Black;
  Position position(variant);
  for (std::size_t index = 0; index < stones_.size(); ++index) {
    const auto [point, own] = stones_[index];
    const Stone colour = own ? ownColour : opponentOf(ownColour);
    // The search likes to know the last moves. But the stones may come in any order, and then one
    // can look like a foul or a five that it never was.
    if (index + 2 >= stones_.size()) {
      Position played = position;
      played.giveTurnTo(colour);
      played.play(point);
      if (!played.isOver()) {
        position = played;
        continue;
      }
    }
    position.arrange(point, colour);
  }
  position.giveTurnTo(ownColour);
  return position;
}

}  // namespace gomoku::gomocup
