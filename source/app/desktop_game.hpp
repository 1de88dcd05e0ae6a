#pragma once

#include "gomoku/controller/controller.hpp"
#include "gomoku/platform/autosave_folder.hpp"
#include "gomoku/platform/config_store.hpp"
#include "gomoku/platform/disk_files.hpp"
#include "gomoku/platform/engine_thread.hpp"
#include "gomoku/view/main_frame.hpp"

namespace gomoku {

/// The layers wired together behind one window. It must outlive that window.
class DesktopGame final : private NoticeObserver {
 public:
  /// Shows `file`, or if that is empty the game in progress.
  explicit DesktopGame(const wxString& file = {});

  MainFrame& frame() const { return *frame_; }
  const Controller& controller() const { return controller_; }

 private:
  void onCommandDone(bool fresh) override;
  void followLanguage();

  ConfigStore settings_;
  AutosaveFolder autosave_;
  DiskFiles files_;
  /// Carries the worker's answers. Those still on their way are dropped with it.
  wxEvtHandler mailbox_;
  EngineThread engine_;
  Game game_;
  Controller controller_;
  std::optional<Language> language_;
  /// Taken before the window's own, so that it rewords itself in the new language.
  Subscription subscription_;
  MainFrame* frame_ = nullptr;
};

}  // namespace gomoku
