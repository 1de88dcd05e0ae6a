#pragma once

#include <cstdint>

namespace gomoku {

/// Everything a key, menu item or button can ask for.
enum class Command : std::uint8_t {
  CursorLeft,
  CursorRight,
  CursorUp,
  CursorDown,
  CursorHome,
  CursorEnd,
  CursorTop,
  CursorBottom,
  CursorToLastMove,
  ReadLines,
  Hint,
  Place,
  Restart,
  ResetBest,
  ToggleCover,
  Undo,
  Redo,
  StepBack,
  StepForward,
  StepToStart,
  StepToEnd,
  PreviousVariation,
  NextVariation,
  PromoteVariation,
  DeleteVariation,
  ToggleMoveList,
  ClearRecentFiles,
  // The window answers these itself.
  NewGame,
  Open,
  Save,
  SaveAs,
  ExportPicture,
  Copy,
  CopySgf,
  Paste,
  EditComment,
  Preferences,
  Help,
  About,
  Quit,
};

}  // namespace gomoku
