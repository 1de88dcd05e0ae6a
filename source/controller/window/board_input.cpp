#include "gomoku/controller/window/board_input.hpp"

#include <utility>

#include "gomoku/model/ascii.hpp"

namespace gomoku {

void BoardInput::interrupt() {
  entry_.reset();
  clickedBefore_ = std::exchange(clicked_, std::nullopt);
}

void BoardInput::placeAtCursor() {
  Activity& activity = workspace_.onShow();
  const Point cursor = activity.document().game().cursor();
  const int movesBefore = activity.position().moveCount();
  activity.place(cursor);
  if (clickedBefore_ == cursor && activity.position().moveCount() > movesBefore) {
    offer_.countStone();
  }
}

void BoardInput::answerOneClickOffer(bool accepts) {
  perform_([&] { offer_.answer(accepts); });
}

void BoardInput::click(Point point) {
  const bool isSecondClick =
      clicked_ == point && workspace_.onShow().document().game().cursor() == point;
  perform_([&] {
    Activity& activity = workspace_.onShow();
    setCursor(point);
    if (!activity.placesStones()) {
      activity.place(point);
      return;
    }
    if (activity.showsNextMoves()) {
      if (const auto next = nextMoves(activity.timeline()); next.contains(point)) {
        activity.navigator().show(next.at(point));
        return;
      }
    }
    if (isSecondClick || window_.preferences.oneClickPlaces) {
      placeAtCursor();
      return;
    }
    clicked_ = point;
    // Only a game has a button that places the stone.
    const bool needsTelling =
        activity.position().moveCount() < 2 || workspace_.onShowAs<Play>() == nullptr;
    if (!activity.position().refusalAt(point) && needsTelling) {
      workspace_.context().notices.post(notice::Plain::ClickAgain);
    }
  });
}

void BoardInput::type(char character) {
  if (isAsciiDigit(character) && !entry_.wantsDigit() && !workspace_.onShow().choices().empty()) {
    perform_([&] { chooseByDigit(character); });
    return;
  }
  // Beginning a command ends the coordinate, but this one continues it.
  const CoordinateEntry typedSoFar = entry_;
  perform_([&] {
    const Game& game = workspace_.onShow().document().game();
    entry_ = typedSoFar;
    const auto point = entry_.type(character, game.cursor());
    if (!point) {
      return;
    }
    if (game.board().contains(*point)) {
      setCursor(*point);
    } else {
      setCursor(entry_.origin());
      workspace_.context().notices.post(notice::Refused{Refusal::OffBoard, *point});
    }
  });
}

void BoardInput::chooseByDigit(char digit) {
  // The keys stand in a row from 1 to 0, so 0 is the tenth.
  const std::size_t index = digit == '0' ? 9 : digit - '1';
  const std::vector<Action> choices = workspace_.onShow().choices();
  if (index < choices.size()) {
    workspace_.onShow().submit(choices[index]);
  } else {
    workspace_.context().notices.post(notice::OpeningRefused());
  }
}

void BoardInput::turnWheel(int offset) {
  perform_([&] {
    Activity& activity = workspace_.onShow();
    const Timeline& timeline = activity.timeline();
    const bool isAtEdge = offset > 0 ? timeline.isAtEnd() : timeline.depth() == 0;
    // A turn too many must not bring up a question, or end another activity.
    const bool mayLeave =
        activity.document().facts().collection && !activity.document().hasUnsavedEdits();
    if (isAtEdge && mayLeave && opener_.hasSibling(offset)) {
      opener_.openSibling(offset);
    } else {
      activity.navigator().step(offset);
    }
  });
}

void BoardInput::choose(const Action& choice) {
  perform_([&] { workspace_.onShow().submit(choice); });
}

void BoardInput::select(Point point) {
  perform_([&] { setCursor(point); });
}

void BoardInput::moveCursor(Step step) {
  workspace_.context().notices.clearForCursorMove();
  workspace_.onShow().document().moveCursor(window_.view.inverse()(step));
}

void BoardInput::setCursor(Point point) {
  Document& document = workspace_.onShow().document();
  if (point != document.game().cursor()) {
    workspace_.context().notices.clearForCursorMove();
    document.setCursor(point);
  }
}

void BoardInput::selectLastMove() {
  if (const auto last = workspace_.onShow().position().lastMove()) {
    setCursor(*last);
  } else {
    workspace_.context().notices.post(notice::Plain::NoMoveYet);
  }
}

void BoardInput::turnView(Symmetry further) {
  window_.view = window_.view.then(further);
  workspace_.context().notices.post(notice::Plain::ViewTurned);
}

}  // namespace gomoku
