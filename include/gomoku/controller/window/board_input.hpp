#pragma once

#include <optional>

#include "gomoku/controller/input/coordinate_entry.hpp"
#include "gomoku/controller/storage/file_opener.hpp"
#include "gomoku/controller/window/display.hpp"
#include "gomoku/controller/window/window_input.hpp"

namespace gomoku {

/// Turns what happens on the board into calls on the activity on show.
class BoardInput {
 public:
  BoardInput(Workspace& workspace, FileOpener& opener, WindowState& window, OneClickOffer& offer,
             Perform perform)
      : workspace_(workspace),
        opener_(opener),
        window_(window),
        offer_(offer),
        perform_(std::move(perform)) {}

  // Each of these is a whole command.

  /// Selects a point, or places there if it was the last to be clicked.
  void click(Point point);

  /// Takes a capital letter or a digit: of a coordinate, or the number of a choice in an opening.
  void type(char character);

  /// Steps along the line. From the end of a file's game it goes on to the next.
  void turnWheel(int offset);
  void choose(const Action& choice);
  void select(Point point);
  void answerOneClickOffer(bool accepts);

  // These are parts of the command that is running.

  void placeAtCursor();

  /// The step is on the screen, however the view is turned.
  void moveCursor(Step step);
  void setCursor(Point point);
  void selectLastMove();
  void turnView(Symmetry further);

  /// Any other command ends a half-typed coordinate, and makes the next click a first one.
  void interrupt();

 private:
  void chooseByDigit(char digit);

  Workspace& workspace_;
  FileOpener& opener_;
  WindowState& window_;
  OneClickOffer& offer_;
  Perform perform_;
  CoordinateEntry entry_;
  std::optional<Point> clicked_;
  /// What `clicked_` was when the command that is running began.
  std::optional<Point> clickedBefore_;
};

}  // namespace gomoku
