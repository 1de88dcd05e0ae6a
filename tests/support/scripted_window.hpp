#pragma once

#include <utility>

#include "gomoku/controller/ports/window_port.hpp"

namespace gomoku::test {

/// Gives the answers that a test has set, and notes the questions.
struct ScriptedWindow final : WindowPort {
  OnUnsaved askAboutUnsaved(const std::string& /*path*/) override {
    return asking("unsaved", onUnsaved);
  }

  OnLosses askAboutLosses(const std::vector<Loss>& all) override {
    losses = all;
    return asking("losses", onLosses);
  }

  OnChangedFile askAboutChangedFile(const RecordFile& /*file*/) override {
    return asking("changed", onChangedFile);
  }
  bool copyPicture(const Drawing& diagram) override {
    copiedDiagram = diagram;
    return true;
  }
  void printGame() override {}
  void editHomework(HomeworkSheet& sheet) override {
    if (onHomework) {
      onHomework(sheet);
    }
  }
  std::optional<std::string> askForFolder(const std::string& /*nearby*/) override {
    return "folder";
  }
  std::optional<GameHeader> askForHeader(const GameHeader& /*offered*/, int /*size*/) override {
    return header;
  }
  void showPage(Page /*page*/) override {}
  void turnPage(int /*offset*/) override {}
  ReviewComments reviewComments() override {
    return {.onMove = [](const MoveReview& move) { return pointName(move.point); },
            .onGameThatSlippedAway = [](const GameReview&) { return "slipped away"; }};
  }
  bool confirmResetProgress() override { return true; }
  bool confirmResetBest() override { return true; }
  bool confirmResignation(const Seats& /*seats*/, Stone /*colour*/) override { return agrees; }
  bool askForDraw(const Seats& /*seats*/, Stone /*colour*/) override { return agrees; }
  std::optional<std::string> askForRecord(const std::string& /*nearby*/) override { return record; }

  std::optional<SaveTarget> askWhereToSave(const std::string& name) override {
    suggestion = name;
    return std::exchange(target, std::nullopt);
  }

  std::optional<std::string> askWhereToExport(const std::string& /*name*/) override {
    return exported;
  }
  std::optional<std::string> askForEncoding(const std::string& /*path*/) override {
    return encoding;
  }
  std::optional<int> chooseGame(const GameList& /*games*/) override { return game; }

  bool confirmErasingEarlierGames() override { return asking("earlier", clears); }

  std::optional<GameSetup> askForNewGame(const GameSetup& choices) override {
    offered = choices;
    return std::exchange(setup, std::nullopt);
  }

  std::optional<EngineList> askForEngines(const EngineList& /*offered*/,
                                          const CreateEngineProcess& /*createProcess*/) override {
    return engines;
  }
  std::string clipboardText() override { return clipboard; }

  bool setClipboardText(const std::string& text) override {
    clipboard = text;
    return true;
  }

  std::string pngOf(const Drawing& diagram) override { return "PNG of " + svgOf(diagram); }
  void widenPane(int /*pixels*/) override {}
  void focusGameList() override {}
  void focusGameFilters() override {}
  void focusComment() override {}
  void focusTextSearch() override {}
  bool confirmRemovingProblems(std::optional<int> /*number*/) override { return agrees; }
  std::optional<std::string> askWhereToSaveSgf(const std::string& /*name*/) override {
    return exported;
  }
  void showPreferences() override {}
  void showHelp() override {}
  void showAbout() override {}
  void close() override {}

  template <typename Answer>
  Answer asking(const char* question, Answer answer) {
    asked += (asked.empty() ? "" : " ") + std::string(question);
    return answer;
  }

  OnUnsaved onUnsaved = OnUnsaved::Discard;
  OnLosses onLosses = OnLosses::SaveAnyway;
  OnChangedFile onChangedFile = OnChangedFile::Overwrite;
  std::optional<SaveTarget> target;
  std::optional<GameSetup> setup;
  std::optional<EngineList> engines;
  std::optional<std::string> exported;
  std::string encoding;
  std::string clipboard;
  std::optional<std::string> record;
  std::optional<GameHeader> header;
  std::function<void(HomeworkSheet&)> onHomework;
  Drawing copiedDiagram;
  int game = 0;
  bool clears = false;
  bool agrees = true;

  std::string asked;
  std::vector<Loss> losses;
  std::string suggestion;
  GameSetup offered;
};

}  // namespace gomoku::test
