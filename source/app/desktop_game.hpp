#pragma once

#include <wx/timer.h>

#include "gomoku/controller/controller.hpp"
#include "gomoku/platform/archive_folder.hpp"
#include "gomoku/platform/autosave_folder.hpp"
#include "gomoku/platform/config_store.hpp"
#include "gomoku/platform/disk_files.hpp"
#include "gomoku/platform/engine_thread.hpp"
#include "gomoku/view/main_frame.hpp"
#include "gomoku/view/window_actions.hpp"

namespace gomoku {

/// The layers wired together behind one window. It must outlive that window.
class DesktopGame final {
 public:
  /// Shows `file`, or if that is empty the game in progress.
  explicit DesktopGame(const wxString& file = {});

  MainFrame& frame() const { return *frame_; }
  const Display& display() const { return controller_.display(); }

 private:
  void followLanguage();
  void setAlarm(std::optional<Milliseconds> delay);

  ConfigStore settings_;
  AutosaveFolder gameAutosave_;
  AutosaveFolder studyAutosave_;
  AutosaveFolder coachAutosave_;
  AutosaveFolder sparringAutosave_;
  ArchiveFolder archive_;
  ArchiveFolder problems_;
  DiskFiles files_;
  WindowActions window_;
  /// Carries the worker's answers. Those still on their way are dropped with it.
  wxEvtHandler mailbox_;
  EngineThread engine_;
  EngineThread analyst_;
  EngineThread librarian_;
  wxTimer alarm_;
  Controller controller_;
  std::optional<Language> language_;
  /// Taken before the window's own, so that it rewords itself in the new language.
  Subscription subscription_;
  MainFrame* frame_ = nullptr;
};

}  // namespace gomoku
