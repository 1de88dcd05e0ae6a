#pragma once

#include <cstdint>
#include <vector>

#include "gomoku/engine/engine.hpp"
#include "gomoku/engine/random.hpp"
#include "tools/tuning/games/training_game.hpp"

namespace gomoku::tuning {

/// A game that has not been won in so many moves is taken as drawn.
inline constexpr int kLongestGame = 110;

/// A few stones close together, under any rule, from which neither side is clearly winning.
Position randomOpening(engine::Engine& engine, engine::Random& random);

/// Plays a game from a random opening. Then the loser takes back the move with which the game
/// ceased to be level, and the next game starts from another move there. So a series reaches the
/// long, level fights that a single quick game seldom does.
std::vector<TrainingGame> playSeries(engine::Engine& engine, std::uint64_t nodes,
                                     engine::Random& random);

}  // namespace gomoku::tuning
