#include "gomoku/text/opening_text.hpp"

#include <wx/intl.h>

#include "gomoku/text/game_text.hpp"
#include "gomoku/text/history_text.hpp"
#include "gomoku/text/match_text.hpp"

namespace gomoku {
namespace {

wxString areaText(Area area) {
  if (area.isWholeBoard()) {
    return _("anywhere");
  }
  if (area.width == 1) {
    return _("on the centre");
  }
  return wxString::Format(
      area.isOutside ? _("outside the central %s square") : _("within the central %s square"),
      sizeText(area.width));
}

wxString taskText(const Turn& turn, const Timeline& timeline) {
  const Opening& opening = timeline.opening();
  switch (turn.task) {
    case Task::ChooseColour:
      if (turn.thirdChoice) {
        return turn.thirdChoice == ActionKind::AddTwo
                   ? _("take Black (key 1), take White (key 2), or add two stones (key 3)")
                   : _("take Black (key 1), take White (key 2), or offer ten fifth moves (key 3)");
      }
      return _("take Black (key 1) or take White (key 2)");
    case Task::Declare:
      return wxString::Format(_("choose how many fifth moves Black must offer, from 1 to %d"),
                              turn.count);
    case Task::Offer:
      return wxString::Format(_("offer fifth move %d of %d"),
                              static_cast<int>(opening.offers().size()) + 1,
                              opening.offersWanted());
    case Task::KeepOffer:
      return _("choose one of the offered stones, and place it as the fifth move");
    case Task::Place:
      break;
  }
  return wxString::Format(timeline.position().toMove() == Stone::Black
                              ? _("place a black stone %s")
                              : _("place a white stone %s"),
                          areaText(turn.area));
}

}  // namespace

wxString openingNameText(const NamedOpening& opening) {
  return wxString(std::string(opening.code)) + " " + wxGetTranslation(opening.name);
}

wxString openingNameText(const Position& position) {
  const NamedOpening* const opening = openingOf(position);
  return opening == nullptr ? wxString() : openingNameText(*opening);
}

wxString openingTurnText(const Timeline& timeline, const Seats& seats) {
  const auto turn = timeline.opening().turn();
  if (!turn || timeline.position().isOver()) {
    return {};
  }
  const SeatIndex seat = seats.indexOf(turn->actor);
  const bool isOnlyPerson = seat == 0 && seats.second.computer;
  return wxString::Format(_("%s: %s."), isOnlyPerson ? _("Your turn") : playerText(seats, seat),
                          taskText(*turn, timeline));
}

wxString choiceText(const Action& choice) {
  if (choice.isChoiceOfColour()) {
    return choice.colourTaken() == Stone::Black ? _("Take Black") : _("Take White");
  }
  return choice.kind == ActionKind::Declare ? wxString::Format("%d", choice.number)
                                            : actionText(choice);
}

wxString textOf(const notice::Acted& acted) {
  const Action& action = acted.action;
  const wxString player = playerText(acted.seats, acted.seats.indexOf(action.colour));
  if (action.isChoiceOfColour()) {
    return wxString::Format(
        action.colourTaken() == Stone::Black ? _("%s took Black.") : _("%s took White."), player);
  }
  if (action.kind == ActionKind::AddTwo) {
    return wxString::Format(_("%s chose to add two stones."), player);
  }
  if (action.kind == ActionKind::OfferTen) {
    return wxString::Format(_("%s chose to offer ten fifth moves."), player);
  }
  if (action.kind == ActionKind::Declare) {
    return wxString::Format(
        wxPLURAL("%s asked for %d fifth move.", "%s asked for %d fifth moves.", action.number),
        player, action.number);
  }
  if (action.kind == ActionKind::Offer) {
    return wxString::Format(_("%s offered %s."), player, pointName(action.point));
  }
  return asSentence(actionText(action));
}

wxString textOf(const notice::OpeningRefused& refused) {
  const wxString point = pointName(refused.point);
  switch (refused.refusal.reason) {
    case OpeningRefusal::Reason::OutsideArea:
      return wxString::Format(_("%s is not in the allowed area."), point);
    case OpeningRefusal::Reason::OfferedAlready:
      return wxString::Format(_("%s is offered already."), point);
    case OpeningRefusal::Reason::Symmetric:
      return wxString::Format(_("%s is the same move as %s, turned or mirrored."), point,
                              pointName(refused.refusal.twin));
    case OpeningRefusal::Reason::NotOffered:
      return wxString::Format(_("%s was not offered."), point);
    case OpeningRefusal::Reason::OtherTask:
      break;
  }
  return _("The opening asks for something else.");
}

wxString textOf(const notice::Advised& advised) {
  return wxString::Format(_("Hint: %s."), advised.action.hasPoint()
                                              ? wxString(pointName(advised.action.point))
                                              : choiceText(advised.action));
}

}  // namespace gomoku
