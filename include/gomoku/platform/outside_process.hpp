#pragma once

#include "gomoku/controller/ports/engine_process.hpp"

namespace gomoku {

/// Its program is read from the event loop, without blocking.
std::shared_ptr<EngineProcess> createEngineProcess(const OutsideEngine& outside);

}  // namespace gomoku
