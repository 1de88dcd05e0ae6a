#pragma once

#include <functional>
#include <string>

#include "gomoku/controller/activity/workspace.hpp"
#include "gomoku/controller/games/explorer.hpp"
#include "gomoku/controller/learn/puzzle_sets.hpp"
#include "gomoku/controller/play/game_starter.hpp"
#include "gomoku/controller/storage/file_opener.hpp"
#include "gomoku/controller/window/view_links.hpp"

namespace gomoku {

/// Owns the parts behind one window, and runs each command from its start to its end. The views
/// know it only through ViewLinks.
class Controller final : public CommandInput, public FrameInput, public PreferencesInput {
 public:
  explicit Controller(Services services, Workspace::Start start = Workspace::Start::Resume);
  Controller(const Controller&) = delete;
  Controller& operator=(const Controller&) = delete;
  ~Controller() override = default;

  ViewLinks links();
  const Display& display() const { return display_; }

  void execute(Command command) override;
  bool isEnabled(Command command) const override;
  bool isChecked(Command command) const override;
  void watchKey(KeyStroke stroke) override;
  void openFile(const std::string& path) override;
  void reloadSettings() override;
  bool close(bool mayAsk) override;
  void changePreferences(const Preferences& preferences) override;

  /// Answers the alarm.
  void tick() { finishCommand(); }

  // The rest is for the rows of the command table.

  const Activity& onShow() const { return workspace_.onShow(); }
  Activity& onShow() { return workspace_.onShow(); }
  const Workspace& workspace() const { return workspace_; }
  Workspace& workspace() { return workspace_; }
  const GameStarter& starter() const { return starter_; }
  GameStarter& starter() { return starter_; }
  const FileOpener& opener() const { return opener_; }
  FileOpener& opener() { return opener_; }
  FileSaver& saver() { return saver_; }
  GameKeeper& keeper() { return keeper_; }
  Scores& scores() { return scores_; }
  RecentFiles& recentFiles() { return recent_; }
  PuzzleSets& puzzleSets() { return puzzleSets_; }
  ProblemSet& problemSet() { return problemSet_; }
  const Explorer& explorer() const { return explorer_; }
  Explorer& explorer() { return explorer_; }
  BoardInput& board() { return board_; }
  NoticeBoard& notices() { return notices_; }
  WindowPort& window() const { return services_.window; }
  const Preferences& preferences() const { return window_.preferences; }

  void setPreferences(const Preferences& preferences);

  /// Opens the move list, unless the activity on show has a side pane of its own.
  void openPane();
  void openMoveList();
  void toggleCover() { window_.isCovered = !window_.isCovered; }

 private:
  void perform(const std::function<void()>& action);
  void finishCommand();

  const std::function<void()> finish_ = [this] { finishCommand(); };
  const Perform perform_ = [this](const std::function<void()>& action) { perform(action); };

  Services services_;
  WindowState window_;
  NoticeBoard notices_;
  EngineRequests playerRequests_{services_.engine, notices_, finish_};
  EngineRequests analystRequests_{services_.analyst, notices_, finish_};
  EngineRequests librarianRequests_{services_.librarian, notices_, finish_};
  const ActivityContext context_{services_, window_.preferences, notices_, playerRequests_,
                                 analystRequests_};
  Scores scores_{services_.settings, notices_};
  RecentFiles recent_{services_.settings};
  FileSaver saver_{recent_, notices_, services_};
  GameKeeper keeper_{notices_, services_, window_.preferences.resume};
  ProblemSet problemSet_{services_, notices_, librarianRequests_};
  PuzzleSets puzzleSets_{services_, notices_, problemSet_};
  Workspace workspace_;
  GameStarter starter_{workspace_, scores_};
  FileOpener opener_{workspace_, saver_, keeper_, recent_};
  Explorer explorer_{opener_, keeper_.earlierGames(), notices_, services_, librarianRequests_};
  BossKey bossKey_{services_.clock};
  OneClickOffer oneClickOffer_{workspace_,
                               [this](const Preferences& changed) { setPreferences(changed); }};

  Display display_{window_, workspace_, scores_, recent_, keeper_, oneClickOffer_};
  BoardInput board_{workspace_, opener_, window_, oneClickOffer_, perform_};
  MovesInput movesInput_{workspace_, perform_};
  ReviewInput reviewInput_{workspace_, perform_};
  LearnInput learnInput_{workspace_, puzzleSets_, perform_};
  GamesInput gamesInput_{workspace_, explorer_, saver_, keeper_, perform_};
  EditInput editInput_{workspace_, perform_};
  AnalysisInput analysisInput_{workspace_, *this, perform_};
  SearchInput searchInput_{workspace_, perform_};
  ProblemsInput problemsInput_{workspace_, problemSet_, puzzleSets_, saver_, perform_};
};

}  // namespace gomoku
