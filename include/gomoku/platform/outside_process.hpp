#pragma once

#include "gomoku/controller/ports/outside_engine.hpp"

namespace gomoku {

/// Starts the program for this one request, and reads it from the event loop without blocking.
Subscription askOutsideEngine(OutsideRequest request);

}  // namespace gomoku
