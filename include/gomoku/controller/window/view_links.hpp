#pragma once

#include "gomoku/controller/window/board_input.hpp"
#include "gomoku/controller/window/display.hpp"
#include "gomoku/controller/window/pane_inputs.hpp"
#include "gomoku/controller/window/study_inputs.hpp"
#include "gomoku/controller/window/window_input.hpp"

namespace gomoku {

/// For the views that only hold other views. They hand each of those the links that it needs.
struct ViewLinks {
  const Display& display;
  CommandInput& commands;
  FrameInput& frame;
  PreferencesInput& preferences;
  BoardInput& board;
  MovesInput& moves;
  ReviewInput& review;
  LearnInput& learn;
  GamesInput& games;
  EditInput& edit;
  AnalysisInput& analysis;
  SearchInput& search;
  ProblemsInput& problems;
};

}  // namespace gomoku
