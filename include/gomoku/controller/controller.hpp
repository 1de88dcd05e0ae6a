#pragma once

#include <functional>
#include <optional>

#include "gomoku/controller/coach/demonstration.hpp"
#include "gomoku/controller/coach/live_analysis.hpp"
#include "gomoku/controller/coach/reviewer.hpp"
#include "gomoku/controller/coach/trainer.hpp"
#include "gomoku/controller/commands.hpp"
#include "gomoku/controller/document/navigator.hpp"
#include "gomoku/controller/input/boss_key.hpp"
#include "gomoku/controller/input/coordinate_entry.hpp"
#include "gomoku/controller/play/game_starter.hpp"
#include "gomoku/controller/settings/preferences.hpp"
#include "gomoku/controller/storage/file_opener.hpp"
#include "gomoku/controller/study/editor.hpp"
#include "gomoku/controller/study/explorer.hpp"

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
  const Navigator& review() const { return review_; }
  Navigator& review() { return review_; }
  const Scores& scores() const { return scores_; }
  Scores& scores() { return scores_; }
  const RecentFiles& recentFiles() const { return recent_; }
  RecentFiles& recentFiles() { return recent_; }
  const FileOpener& opener() const { return opener_; }
  FileOpener& opener() { return opener_; }
  FileSaver& saver() { return saver_; }
  const GameStarter& starter() const { return starter_; }
  GameStarter& starter() { return starter_; }
  const Demonstration& demonstration() const { return demonstration_; }
  Demonstration& demonstration() { return demonstration_; }
  const Reviewer& reviewer() const { return reviewer_; }
  Reviewer& reviewer() { return reviewer_; }
  const LiveAnalysis& analysis() const { return analysis_; }
  LiveAnalysis& analysis() { return analysis_; }
  const Trainer& trainer() const { return trainer_; }
  Trainer& trainer() { return trainer_; }
  const Editor& editor() const { return editor_; }
  Editor& editor() { return editor_; }
  Explorer& explorer() { return explorer_; }
  WindowPort& window() const { return services_.window; }
  bool isCovered() const { return covered_; }

  /// How the board is turned on the screen.
  Symmetry view() const { return view_; }

  /// The side pane is open or a record is, so the moves that follow are shown and can be clicked.
  bool isStudying() const;

  void perform(const std::function<void()>& action);
  void execute(Command command);

  /// Takes a capital letter or a digit: of a coordinate, or the number of a choice in an opening.
  void type(char character);

  /// Selects a point, or places there if it was the last to be clicked.
  void click(Point point);

  /// Answers the alarm.
  void tick();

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
  void place(Point point);
  void turnView(Symmetry further);
  /// From the end of a file's game it goes on to the next.
  void stepOn(int offset);
  void goToLastMove();
  void openPane();
  void showPage(Page page);
  void toggleCover();
  void setPreferences(const Preferences& preferences);

  const Signal<>& preferencesChanged() const { return preferencesChanged_; }
  const Signal<>& coverChanged() const { return coverChanged_; }

  /// For what depends on everything at once: the sentence to speak, and which commands are enabled.
  const Signal<>& commandDone() const { return commandDone_; }

 private:
  CoachParts coachParts();
  void finishCommand();
  void play(Sound sound) const;

  Services services_;
  Preferences preferences_;
  NoticeBoard notices_;
  Document document_;
  Scores scores_;
  RecentFiles recent_;
  Session session_;
  Navigator review_;
  GameKeeper keeper_;
  FileSaver saver_;
  FileOpener opener_;
  GameStarter starter_;
  EngineRequests analystRequests_{services_.analyst};
  Demonstration demonstration_{document_.game(), notices_};
  Reviewer reviewer_{coachParts()};
  LiveAnalysis analysis_{coachParts(), preferences_};
  Trainer trainer_{coachParts(), starter_};
  Editor editor_{document_, session_, notices_};
  Explorer explorer_{document_, opener_,   keeper_.earlierGames(),
                     notices_,  services_, [this] { finishCommand(); }};
  Symmetry view_;
  CoordinateEntry entry_;
  BossKey bossKey_;
  std::optional<Point> clicked_;
  bool covered_ = false;
  Signal<> preferencesChanged_;
  Signal<> coverChanged_;
  Signal<> commandDone_;
};

}  // namespace gomoku
