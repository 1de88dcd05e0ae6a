#pragma once

#include "gomoku/controller/ports/window_port.hpp"
#include "gomoku/controller/window/display.hpp"

namespace gomoku {

class MainFrame;
class SidePane;

/// The dialogs and the clipboard behind the controller's questions.
class WindowActions final : public WindowPort {
 public:
  /// The controller is made before its window, and asks nothing until there is one.
  void attach(MainFrame& frame, const Display& display);

  OnUnsaved askAboutUnsaved(const std::string& path) override;
  OnLosses askAboutLosses(const std::vector<Loss>& losses) override;
  OnChangedFile askAboutChangedFile(const RecordFile& file) override;
  bool confirmResetBest() override;
  bool confirmResetProgress() override;
  bool confirmErasingEarlierGames() override;
  bool confirmRemovingProblems(std::optional<int> number) override;
  bool confirmResignation(const Seats& seats, Stone colour) override;
  bool askForDraw(const Seats& seats, Stone colour) override;
  std::optional<std::string> askForRecord(const std::string& nearby) override;
  std::optional<SaveTarget> askWhereToSave(const std::string& suggestion) override;
  std::optional<std::string> askWhereToSaveSgf(const std::string& suggestion) override;
  std::optional<std::string> askWhereToExport(const std::string& suggestion) override;
  std::optional<std::string> askForEncoding(const std::string& path) override;
  std::optional<int> chooseGame(const GameList& games) override;
  std::optional<GameSetup> askForNewGame(const GameSetup& offered) override;
  std::optional<EngineList> askForEngines(const EngineList& offered,
                                          const CreateEngineProcess& createProcess) override;
  std::string clipboardText() override;
  bool setClipboardText(const std::string& text) override;
  std::string pngOf(const Drawing& diagram) override;
  bool copyPicture(const Drawing& diagram) override;
  void printGame() override;
  void editHomework(HomeworkSheet& sheet) override;
  std::optional<std::string> askForFolder(const std::string& nearby) override;
  std::optional<GameHeader> askForHeader(const GameHeader& offered, int size) override;
  ReviewComments reviewComments() override;
  void showPage(Page page) override;
  void turnPage(int offset) override;
  void widenPane(int pixels) override;
  void focusGameList() override;
  void focusGameFilters() override;
  void focusComment() override;
  void focusTextSearch() override;
  void showPreferences() override;
  void showHelp() override;
  void showAbout() override;
  void close() override;

 private:
  SidePane& pane() const;

  MainFrame* frame_ = nullptr;
  const Display* display_ = nullptr;
};

}  // namespace gomoku
