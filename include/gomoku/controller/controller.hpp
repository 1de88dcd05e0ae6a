#pragma once

#include <optional>

#include "gomoku/controller/autosave.hpp"
#include "gomoku/controller/best_result.hpp"
#include "gomoku/controller/boss_key.hpp"
#include "gomoku/controller/command.hpp"
#include "gomoku/controller/computer.hpp"
#include "gomoku/controller/coordinate_entry.hpp"
#include "gomoku/controller/documents.hpp"
#include "gomoku/controller/history.hpp"
#include "gomoku/controller/notice_board.hpp"
#include "gomoku/controller/preferences.hpp"
#include "gomoku/controller/results.hpp"
#include "gomoku/controller/services.hpp"
#include "gomoku/model/game/game.hpp"

namespace gomoku {

/// Turns the player's commands into calls on the game. Under the cover it takes none.
class Controller {
 public:
  /// A window started to show a file leaves the game in progress to the next ordinary start.
  enum class Start : std::uint8_t { Resume, ForFile };

  Controller(Game& game, const Services& services, Start start = Start::Resume);

  const Game& game() const { return game_; }
  const NoticeBoard& notices() const { return notices_; }
  std::optional<int> best() const { return best_.moves(); }
  const Preferences& preferences() const { return preferences_; }
  const GameFacts& facts() const { return history_.facts(); }
  const Documents& documents() const { return documents_; }
  bool hasUnsavedEdits() const { return gomoku::hasUnsavedEdits(game_.timeline(), facts()); }
  bool isAutosaveFailing() const { return autosave_.isFailing(); }
  bool isCovered() const { return covered_; }
  const Computer& computer() const { return computer_; }
  LevelScore scoreAt(int level) const { return scoreAtLevel(settings_.read(), level); }

  void execute(Command command);
  void select(Point point);
  void placeAt(Point point);
  void startGame(Variant variant, std::optional<Opponent> opponent = std::nullopt);
  void goTo(int depth);
  void chooseVariation(int index);
  void setComment(const std::string& comment);

  /// Runs `action` as one command.
  void withDocuments(const std::function<void(Documents&)>& action);

  /// Passes on news of something that the window did by itself.
  void report(notice::Plain news);

  /// Takes a capital letter or a digit of a coordinate.
  void type(char character);

  void setPreferences(const Preferences& preferences);

  /// Takes every key of the program, wherever the focus is.
  void watchKey(KeyStroke stroke);

  /// Catches up with other windows.
  void reloadSettings();

 private:
  /// Runs what the player asked for as one command, unless the cover is up.
  void perform(const std::function<void()>& action);
  void finishCommand();
  void dispatch(Command command);
  void storePreferences(const Preferences& preferences);
  void begin(Variant variant, std::optional<Opponent> opponent);
  void moveCursor(Step step);
  void setCursor(Point point);
  void goToLastMove();
  void place();
  void askForHint();
  void showHint(const Hint& hint);
  void playForComputer(Point point);

  Game& game_;
  SettingsStore& settings_;
  Preferences preferences_;
  BestResult best_;
  CoordinateEntry entry_;
  BossKey bossKey_;
  NoticeBoard notices_;
  History history_;
  Documents documents_;
  Autosave autosave_;
  Computer computer_;
  std::function<unsigned()> randomNumber_;
  bool covered_ = false;
};

}  // namespace gomoku
