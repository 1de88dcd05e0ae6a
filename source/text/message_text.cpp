#include "gomoku/text/message_text.hpp"

#include <wx/translation.h>

#include "gomoku/controller/study/study.hpp"
#include "gomoku/text/cards.hpp"
#include "gomoku/text/engine_text.hpp"
#include "gomoku/text/game_text.hpp"
#include "gomoku/text/match_text.hpp"
#include "gomoku/text/opening_text.hpp"

namespace gomoku {
namespace {

wxString toolAdviceText(Tool tool) {
  switch (tool) {
    case Tool::Play:
      return {};
    case Tool::Black:
      return _("Editing: a click or Space adds a black stone, or takes it off.");
    case Tool::White:
      return _("Editing: a click or Space adds a white stone, or takes it off.");
    case Tool::Erase:
      return _("Editing: a click or Space takes a stone off.");
    case Tool::Label:
      return _("Editing: a click or Space adds a label, or takes it off.");
    case Tool::Triangle:
    case Tool::Square:
    case Tool::Circle:
    case Tool::Cross:
      break;
  }
  return _("Editing: a click or Space adds a mark, or takes it off.");
}

/// What the computer is doing or waiting for. Empty if it is nothing.
wxString computerStateText(const Display& display) {
  const Play* const game = display.activityAs<Play>();
  if (display.activity().hints().isSearching()) {
    return _("Looking for a hint...");
  }
  if (display.activity().loadingEngine() != nullptr) {
    return {};
  }
  if (game == nullptr || !game->isComputersTurn() || game->isPaused()) {
    return {};
  }
  return game->isComputerDue() ? _("The computer is thinking...") : _("The computer is waiting.");
}

/// The notice on show, or else what has to stay in sight while there is none.
wxString newsText(const Display& display) {
  if (const auto& notice = display.notices().current()) {
    return noticeText(*notice);
  }
  return display.isAutosaveFailing() ? noticeText(notice::Plain::AutosaveFailed) : wxString();
}

/// For a moment in which there is nothing else to say.
wxString quietMomentText(const Display& display) {
  const Activity& activity = display.activity();
  if (activity.kind() == ActivityKind::Study &&
      activity.document().facts().origin == Origin::Copy) {
    // Otherwise little would tell a player that further moves are not made in the game.
    return noticeText(notice::Plain::CopyOpened);
  }
  if (activity.position().moveCount() > 0 || activity.position().isOver() ||
      activity.kind() == ActivityKind::Review) {
    return {};
  }
  return display.preferences().oneClickPlaces
             ? _("To place a stone, click a point, or use the arrow keys and Space.")
             : _("To place a stone, click a point twice, or use the arrow keys and Space.");
}

}  // namespace

wxString adviceText(const Display& display) {
  const Activity& activity = display.activity();
  const Play* const game = display.activityAs<Play>();
  if (const OutsideEngine* const loading = activity.loadingEngine()) {
    return loadingText(*loading);
  }
  if (const auto* study = display.activityAs<Study>(); study != nullptr && !study->placesStones()) {
    return toolAdviceText(study->tool());
  }
  if (activity.timeline().result()) {
    const bool cardTellsIt = game != nullptr && cardOf(*game);
    const auto* const opened = display.notices().currentAs<notice::Opened>();
    const bool noticeTellsIt = opened != nullptr && opened->result && !opened->result->isOnBoard();
    return cardTellsIt || noticeTellsIt ? wxString() : endingText(activity.timeline());
  }
  if (game != nullptr && game->isPaused()) {
    return _("The clocks are paused.");
  }
  if (activity.isComputersTurn()) {
    return {};
  }
  return sentences(openingTurnText(activity.timeline(), activity.seats()),
                   warningText(activity.warning(), activity.position().toMove()));
}

wxString messageText(const Display& display) {
  wxString text = sentences(newsText(display), adviceText(display));
  if (display.activity().demonstration().shown() == 0) {
    text = sentences(text, computerStateText(display));
  }
  if (display.offersOneClick()) {
    text = sentences(text, _("Would you like to place stones with one click?"));
  }
  return text.empty() ? quietMomentText(display) : text;
}

}  // namespace gomoku
