#include <functional>
#include <memory>

#include "support/games.hpp"

namespace gomoku::test {
namespace {

struct Listener final : GameObserver {
  Listener(const Game& game, std::function<void(GameChange)> callback)
      : call(std::move(callback)), subscription(game.subscribe(*this)) {}

  void onGameChanged(const Game& /*game*/, GameChange change) override { call(change); }

  std::function<void(GameChange)> call;
  Subscription subscription;
};

}  // namespace

BOOST_AUTO_TEST_SUITE(observers)

BOOST_AUTO_TEST_CASE(each_change_is_told_once_and_no_change_never) {
  Game game;
  std::vector<GameChange> changes;
  const Listener listener(game, [&](GameChange change) { changes.push_back(change); });
  play(game, "a1");
  game.moveCursor(kLeft);
  game.goTo(0);
  BOOST_CHECK(
      (changes == std::vector{GameChange::CursorMoved, GameChange::Played, GameChange::Stepped}));
}

BOOST_AUTO_TEST_CASE(they_are_called_in_order_after_the_change) {
  Game game;
  std::string log;
  const auto count = [&] { return std::to_string(game.position().moveCount()); };
  const Listener first(game, [&](GameChange) { log += "a" + count(); });
  const Listener second(game, [&](GameChange) { log += "b" + count(); });
  play(game, "h8");
  BOOST_TEST(log == "a1b1");
}

BOOST_AUTO_TEST_CASE(they_may_come_and_go_during_a_round) {
  Game game;
  std::string log;
  std::unique_ptr<Listener> doomed;
  std::unique_ptr<Listener> late;
  Listener first(game, [&](GameChange) {
    log += 'a';
    first.subscription.reset();
    doomed.reset();
    late = std::make_unique<Listener>(game, [&](GameChange) { log += 'd'; });
  });
  doomed = std::make_unique<Listener>(game, [&](GameChange) { log += 'b'; });
  const Listener steady(game, [&](GameChange) { log += 'c'; });
  game.moveCursor(kUp);
  game.moveCursor(kUp);
  BOOST_TEST(log == "accd");
}

BOOST_AUTO_TEST_CASE(a_subscription_may_outlive_the_game) {
  auto game = std::make_unique<Game>();
  int calls = 0;
  Listener listener(*game, [&](GameChange) { ++calls; });
  game->moveCursor(kUp);
  game.reset();
  listener.subscription.reset();
  BOOST_TEST(calls == 1);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace gomoku::test
