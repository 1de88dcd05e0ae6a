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

  OnChangedFile askAboutChangedFile(const std::string& /*path*/) override {
    return asking("changed", onChangedFile);
  }
  bool confirmResetBest() override { return true; }
  std::optional<std::string> askForRecord(const std::string& /*nearby*/) override { return {}; }

  std::optional<SaveTarget> askWhereToSave(const std::string& name) override {
    suggestion = name;
    return std::exchange(target, std::nullopt);
  }

  std::optional<std::string> askWhereToExport(const std::string& /*name*/) override { return {}; }
  std::optional<std::string> askForEncoding(const std::string& /*path*/) override {
    return encoding;
  }
  std::optional<int> chooseGame(const GameList& /*games*/) override { return game; }

  EarlierChoice chooseEarlierGame(const GameList& games) override {
    return games.count == 0 ? EarlierChoice() : EarlierChoice{game % games.count, clears};
  }

  std::optional<GameSetup> askForNewGame(const GameSetup& choices) override {
    offered = choices;
    return std::exchange(setup, std::nullopt);
  }

  std::string clipboardText() override { return clipboard; }

  bool setClipboardText(const std::string& text) override {
    clipboard = text;
    return true;
  }

  std::string picture() override { return {}; }
  void focusComment() override {}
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
  std::string encoding;
  std::string clipboard;
  int game = 0;
  bool clears = false;

  std::string asked;
  std::vector<Loss> losses;
  std::string suggestion;
  GameSetup offered;
};

}  // namespace gomoku::test
