#include "gomoku/view/board/board_announcer.hpp"

#include <wx/intl.h>

#include <algorithm>
#include <utility>

#include "gomoku/text/game_text.hpp"
#include "gomoku/text/history_text.hpp"
#include "gomoku/text/message_text.hpp"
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
      subscriptions_{display.subscribe(*this),
                     display.commandDone().subscribe([this] { announce(); })} {
  name(spokenAt_,
       joinedName(joinedName(describe(spokenAt_), headlineText(display.activity())), takeNews()));
  nameOtherCells(spokenAt_);
}

void BoardAnnouncer::onGameChanged(const Game& game, GameChange change) {
  if (std::cmp_not_equal(names_.size(), game.board().pointCount())) {
    names_.clear();
    spokenAt_ = game.cursor();
  }
  positionChanged_ =
      positionChanged_ || (change != GameChange::CursorMoved && change != GameChange::Commented);
}

void BoardAnnouncer::announce() {
  if (display_.isCovered()) {
    return;
  }
  const Point cursor = display_.game().cursor();
  const Point previous = std::exchange(spokenAt_, cursor);
  const wxString news = takeNews();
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
  if (std::exchange(positionChanged_, false)) {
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

wxString BoardAnnouncer::takeNews() {
  const bool freshNotice = spokenNotices_ != display_.notices().postCount();
  spokenNotices_ = display_.notices().postCount();
  const auto& notice = display_.notices().current();
  const wxString advice = adviceText(display_, &menuKeyOf);
  const bool freshAdvice = std::exchange(spokenAdvice_, advice) != advice || positionChanged_;
  return joinedName(positionChanged_ ? headlineText(display_.activity()) : wxString(),
                    sentences(freshNotice && notice ? noticeText(*notice) : wxString(),
                              freshAdvice ? advice : wxString()));
}

wxString BoardAnnouncer::describe(Point point) const {
  wxString text = pointText(display_.game().position(), point);
  const auto& cells = panel_.scene().cells;
  if (const auto look = cells.find(point); look != cells.end()) {
    const bool isOffered = look->second.planned != Stone::None &&
                           std::ranges::count(offersOnShow(display_.game().timeline()), point) > 0;
    text = joinedName(text, isOffered ? _("offered") : wxString());
    text = joinedName(text, look->second.mark ? pointMarkText(*look->second.mark) : wxString());
  }
  for (const Label& label : display_.game().timeline().notes().labels) {
    if (label.point == point) {
      return joinedName(text, wxString::Format(_("label %s"), excerptText(label.text, 20)));
    }
  }
  return text;
}

void BoardAnnouncer::nameOtherCells(Point spared) {
  for (const Point point : display_.game().board().points()) {
    if (point != spokenAt_ && point != spared) {
      name(point, describe(point));
    }
  }
}

void BoardAnnouncer::name(Point point, const wxString& text) {
  if (wxString& current = names_[point]; current != text) {
    current = text;
    native::setAccessibleName(panel_.cellAt(point), text);
  }
}

}  // namespace gomoku
