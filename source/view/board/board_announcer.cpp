#include "gomoku/view/board/board_announcer.hpp"

#include <wx/intl.h>

#include <algorithm>
#include <utility>

#include "gomoku/text/game_text.hpp"
#include "gomoku/text/history_text.hpp"
#include "gomoku/text/study_text.hpp"
#include "gomoku/view/native/native.hpp"
#include "view/accelerators.hpp"

namespace gomoku {

BoardAnnouncer::BoardAnnouncer(BoardPanel& panel, const Display& display,
                               std::function<bool()> keyboardIsBusy)
    : panel_(panel),
      display_(display),
      keyboardIsBusy_(std::move(keyboardIsBusy)),
      spokenAt_(display.game().cursor()),
      narrator_(display, [](Command command) { return keyNameOf(command); }),
      subscriptions_{display.subscribe(*this),
                     display.commandDone().subscribe([this] { announce(); })} {
  name(spokenAt_, joinedName(describe(spokenAt_), narrator_.takeNews(GameChange::Replaced)));
  nameOtherCells(spokenAt_);
}

void BoardAnnouncer::onGameChanged(const Game& game, GameChange change) {
  if (std::cmp_not_equal(names_.size(), game.board().pointCount())) {
    names_.clear();
    spokenAt_ = game.cursor();
  }
  const bool changesPosition = change != GameChange::CursorMoved && change != GameChange::Commented;
  if (changesPosition && change_ != GameChange::Replaced) {
    change_ = change;
  }
}

void BoardAnnouncer::announce() {
  if (display_.isCovered()) {
    return;
  }
  const Point cursor = display_.game().cursor();
  const Point previous = std::exchange(spokenAt_, cursor);
  const std::optional<GameChange> change = std::exchange(change_, std::nullopt);
  const wxString news = narrator_.takeNews(change);
  if (!news.empty() || cursor != previous) {
    wxString text = joinedName(describe(cursor), news);
    // The same refusal twice must still be a change of name, or it would pass in silence.
    if (!news.empty() && text == names_[cursor]) {
      text += ' ';
    }
    name(cursor, text);
    if (keyboardIsBusy_()) {
      panel_.moveTabStop();
    } else {
      panel_.focusCursor();
    }
  }
  // News or an analysis may change what the board explains, though the position stays.
  if (change || !news.empty() || display_.activity().analysis() != nullptr) {
    nameOtherCells(previous);
  }
  // GTK reports a change of focus when idle. Renamed before that, the old cell would be spoken.
  if (cursor != previous) {
    panel_.CallAfter([this, previous] {
      if (previous != spokenAt_ && display_.game().board().contains(previous)) {
        name(previous, describe(previous));
      }
    });
  }
}

wxString BoardAnnouncer::coachingText(const CellLook& look, Point point) const {
  wxString text;
  if (look.foreseen != Stone::None &&
      std::ranges::count(offersOnShow(display_.game().timeline()), point) > 0) {
    text = _("offered");
  } else if (look.foreseen != Stone::None && display_.activity().demonstration().shown() > 0) {
    text = wxString::Format(_("step %d"), look.step);
  }
  if (look.rating) {
    text = joinedName(text, wxString::FromUTF8(look.rating->meaning));
  }
  if (look.forbidden && display_.game().position().toMove() == Stone::White) {
    text = joinedName(text, _("forbidden to Black"));
  }
  if (display_.activity().demonstration().drawing().better == point) {
    text = joinedName(text, _("the better move"));
  }
  return look.played ? joinedName(text, _("the move that was played")) : text;
}

wxString BoardAnnouncer::describe(Point point) const {
  wxString text = pointText(display_.game().position(), point);
  const CellLook look = lookAt(point);
  text = joinedName(text, coachingText(look, point));
  text = joinedName(text, look.mark ? pointMarkText(*look.mark) : wxString());
  for (const Label& label : display_.game().timeline().notes().labels) {
    if (label.point == point) {
      return joinedName(text, wxString::Format(_("label %s"), excerptText(label.text, 20)));
    }
  }
  return text;
}

CellLook BoardAnnouncer::lookAt(Point point) const {
  const std::map<Point, CellLook>& looks = panel_.scene().cells;
  const auto found = looks.find(point);
  return found != looks.end() ? found->second : CellLook();
}

void BoardAnnouncer::nameOtherCells(Point spared) {
  for (const Point point : display_.game().board().points()) {
    // Wording all the names anew would be a tenth of the cost of a move.
    const bool isOutdated = !names_.contains(point) || lookAt(point) != namedLooks_[point];
    if (isOutdated && point != spokenAt_ && point != spared) {
      name(point, describe(point));
    }
  }
}

void BoardAnnouncer::name(Point point, const wxString& text) {
  namedLooks_[point] = lookAt(point);
  if (wxString& current = names_[point]; current != text) {
    current = text;
    native::setAccessibleName(panel_.cellAt(point), text);
  }
}

}  // namespace gomoku
