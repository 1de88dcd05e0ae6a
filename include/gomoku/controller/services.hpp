#pragma once

#include "gomoku/controller/autosave_store.hpp"
#include "gomoku/controller/clock.hpp"
#include "gomoku/controller/engine_port.hpp"
#include "gomoku/controller/file_store.hpp"
#include "gomoku/controller/settings_store.hpp"
#include "gomoku/records/record.hpp"

namespace gomoku {

/// What the controller needs of the world outside. All of it must outlive the controller.
struct Services {
  SettingsStore& settings;
  AutosaveStore& autosave;
  FileStore& files;
  Transcoder transcode;
  Clock clock;
  EnginePort& engine;
  std::function<unsigned()> randomNumber;
};

}  // namespace gomoku
