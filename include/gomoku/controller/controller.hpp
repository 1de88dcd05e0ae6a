#pragma once

#include <functional>
#include <optional>

#include "gomoku/controller/commands.hpp"
#include "gomoku/controller/document/review.hpp"
#include "gomoku/controller/input/boss_key.hpp"
#include "gomoku/controller/input/coordinate_entry.hpp"
#include "gomoku/controller/settings/preferences.hpp"
#include "gomoku/controller/storage/file_opener.hpp"

namespace gomoku {

/// Owns the parts behind one window, and runs what the player asks for. Under the cover it runs
/// nothing. Whatever changes a part does so within perform(), so that the change is also stored.
class Controller {
 public:
  /// A window started to show a file leaves the game in progress to the next ordinary start.
  enum class Start : std::uint8_t { Resume, ForFile };

  explicit Controller(Services services, Start start = Start::Resume);

  const Game& game() const { return document_.game(); }
  const Document& document() const { return document_; }
  const Preferences& preferences() const { return preferences_; }
  const GameKeeper& keeper() const { return keeper_; }
  const NoticeBoard& notices() const { return notices_; }
  NoticeBoard& notices() { return notices_; }
  const Session& session() const { return session_; }
  Session& session() { return session_; }
  const Review& review() const { return review_; }
  Review& review() { return review_; }
  const Scores& scores() const { return scores_; }
  Scores& scores() { return scores_; }
  const RecentFiles& recentFiles() const { return recent_; }
  RecentFiles& recentFiles() { return recent_; }
  const FileOpener& opener() const { return opener_; }
  FileOpener& opener() { return opener_; }
  FileSaver& saver() { return saver_; }
  WindowPort& window() const { return services_.window; }
  bool isCovered() const { return covered_; }

  void perform(const std::function<void()>& action);
  void execute(Command command);

  /// Takes a capital letter or a digit of a coordinate.
  void type(char character);

  /// Takes every key of the program, wherever the focus is.
  void watchKey(KeyStroke stroke);

  /// Catches up with other windows.
  void reloadSettings();

  /// Asks about unsaved edits if it `mayAsk`, and puts the game away. False if the window has to
  /// stay.
  bool close(bool mayAsk);

  // For commands.
  void moveCursor(Step step);
  void setCursor(Point point);
  void goToLastMove();
  void restart();
  void newGame();
  void toggleCover();
  void setPreferences(const Preferences& preferences);

  const Signal<>& preferencesChanged() const { return preferencesChanged_; }
  const Signal<>& coverChanged() const { return coverChanged_; }

  /// For what depends on everything at once: the sentence to speak, and which commands are enabled.
  const Signal<>& commandDone() const { return commandDone_; }

 private:
  void finishCommand();
  bool begin(Variant variant, Seats seats);

  Services services_;
  Preferences preferences_;
  NoticeBoard notices_;
  Document document_;
  Scores scores_;
  RecentFiles recent_;
  Session session_;
  Review review_;
  GameKeeper keeper_;
  FileSaver saver_;
  FileOpener opener_;
  CoordinateEntry entry_;
  BossKey bossKey_;
  /// This window's last choices in New game, which stand in while none can be stored.
  GameSetup setup_;
  bool covered_ = false;
  Signal<> preferencesChanged_;
  Signal<> coverChanged_;
  Signal<> commandDone_;
};

}  // namespace gomoku
