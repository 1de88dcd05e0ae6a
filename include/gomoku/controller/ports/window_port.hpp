#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "gomoku/coach/game_review.hpp"
#include "gomoku/controller/document/document_facts.hpp"
#include "gomoku/controller/ports/engine_process.hpp"
#include "gomoku/controller/settings/game_setup.hpp"
#include "gomoku/records/drawing.hpp"
#include "gomoku/records/format.hpp"
#include "gomoku/records/markup.hpp"

namespace gomoku {

class HomeworkSheet;

/// Games to choose from, each read only when its row is shown.
struct GameList {
  int count = 0;
  /// Throws RecordError.
  std::function<GameTree(int)> game;
};

/// A page of the side pane. Each activity has its own, and the moves can join those of any.
enum class Page : std::uint8_t { Review, Learn, Position, Games, Problems, Moves };

struct SaveTarget {
  std::string path;
  const Format* format;
};

/// What commands ask of the player and of the window. Nothing, or Cancel, means that the player
/// declined. Paths are UTF-8. The game may move on while a question is open.
class WindowPort {
 public:
  enum class OnUnsaved : std::uint8_t { Cancel, Save, Discard };
  enum class OnLosses : std::uint8_t { Cancel, SaveAsSgf, SaveAnyway };
  enum class OnChangedFile : std::uint8_t { Cancel, KeepBoth, Overwrite };

  virtual ~WindowPort() = default;

  virtual OnUnsaved askAboutUnsaved(const std::string& path) = 0;
  virtual OnLosses askAboutLosses(const std::vector<Loss>& losses) = 0;
  virtual OnChangedFile askAboutChangedFile(const RecordFile& file) = 0;
  virtual bool confirmResetBest() = 0;
  virtual bool confirmResetProgress() = 0;
  virtual bool confirmErasingEarlierGames() = 0;

  /// Asks about the problem with that number or, without a number, about all of them.
  virtual bool confirmRemovingProblems(std::optional<int> number) = 0;

  virtual bool confirmResignation(const Seats& seats, Stone colour) = 0;

  /// Asks the opponent of `colour`.
  virtual bool askForDraw(const Seats& seats, Stone colour) = 0;

  /// `nearby` is a file whose folder to start in, and `suggestion` one whose name to offer too.
  virtual std::optional<std::string> askForRecord(const std::string& nearby) = 0;
  virtual std::optional<SaveTarget> askWhereToSave(const std::string& suggestion) = 0;
  virtual std::optional<std::string> askWhereToSaveSgf(const std::string& suggestion) = 0;
  virtual std::optional<std::string> askWhereToExport(const std::string& suggestion) = 0;
  virtual std::optional<std::string> askForEncoding(const std::string& path) = 0;
  virtual std::optional<int> chooseGame(const GameList& games) = 0;
  virtual std::optional<std::string> askForFolder(const std::string& nearby) = 0;
  virtual std::optional<GameHeader> askForHeader(const GameHeader& offered, int size) = 0;
  virtual std::optional<GameSetup> askForNewGame(const GameSetup& offered) = 0;
  virtual std::optional<EngineList> askForEngines(const EngineList& offered,
                                                  const CreateEngineProcess& createProcess) = 0;

  /// Empty if the clipboard holds no text.
  virtual std::string clipboardText() = 0;
  virtual bool setClipboardText(const std::string& text) = 0;

  virtual std::string pngOf(const Drawing& diagram) = 0;
  virtual bool copyPicture(const Drawing& diagram) = 0;

  /// These report their own failures.
  virtual void printGame() = 0;

  /// Lets the player make up the sheet, see it and print it.
  virtual void editHomework(HomeworkSheet& sheet) = 0;

  /// The coach's words for a record.
  virtual ReviewComments reviewComments() = 0;

  /// These require that the side pane has the page that they are about.
  virtual void showPage(Page page) = 0;
  virtual void turnPage(int offset) = 0;
  virtual void widenPane(int pixels) = 0;
  virtual void focusGameList() = 0;
  virtual void focusGameFilters() = 0;
  virtual void focusComment() = 0;
  virtual void focusTextSearch() = 0;

  virtual void showPreferences() = 0;
  virtual void showHelp() = 0;
  virtual void showAbout() = 0;
  virtual void close() = 0;
};

}  // namespace gomoku
