#include "gomoku/text/record_text.hpp"

#include <wx/intl.h>

namespace gomoku {
namespace {

wxString causeText(const RecordError& error) {
  const wxString excerpt = wxString::FromUTF8(error.excerpt());
  switch (error.fault()) {
    case RecordFault::Empty:
      return _("The record is empty.");
    case RecordFault::NotARecord:
      break;
    case RecordFault::UnknownCharset:
      return _("The text is damaged, or not in UTF-8, UTF-16, Big5, GBK or Shift-JIS.");
    case RecordFault::TooLarge:
      return wxString::Format(_("The record is larger than the limit of %d MB."),
                              static_cast<int>(kMaxRecordBytes >> 20));
    case RecordFault::TooDeep:
      return wxString::Format(_("Variations are nested deeper than the limit of %d."),
                              kMaxRecordDepth);
    case RecordFault::TooManyNodes:
      return wxString::Format(_("The record has more than the limit of %d nodes."),
                              kMaxRecordNodes);
    case RecordFault::TooManyGames:
      return wxString::Format(_("The record has more than the limit of %d games."),
                              kMaxRecordGames);
    case RecordFault::TooManyValues:
      return wxString::Format(_("The record has more than the limit of %d property values."),
                              kMaxRecordValues);
    case RecordFault::UnclosedValue:
      return _("This '[' is never closed. The record may have been cut short.");
    case RecordFault::UnclosedGame:
      return _("The closing ')' is missing. The record may have been cut short.");
    case RecordFault::UnexpectedText:
      return wxString::Format(_("'%s' does not belong here."), excerpt);
    case RecordFault::BadPoint:
      return wxString::Format(_("'%s' is not a point."), excerpt);
    case RecordFault::BadSize:
      return wxString::Format(_("The board size is '%s', but must be square and from %d to %d."),
                              excerpt, Variant::kMinSize, Board::kMaxSize);
    case RecordFault::RenjuSize:
      return wxString::Format(_("Renju needs a board of size 15, but this one has size %s."),
                              excerpt);
    case RecordFault::GameOfGo:
      return _("This is a record of Go, not of Gomoku.");
    case RecordFault::GameOfChess:
      return _("This is a record of chess, not of Gomoku.");
    case RecordFault::OtherGame:
      return wxString::Format(_("This is a record of another game, GM[%s], not of Gomoku."),
                              excerpt);
  }
  return _("This is not an SGF record, a PSQ record or a list of moves such as h8i9j10.");
}

wxString lossName(Loss loss) {
  switch (loss) {
    case Loss::Variations:
      return _("variations");
    case Loss::Comments:
      return _("comments");
    case Loss::SetupStones:
      return _("setup stones");
    case Loss::Labels:
      return _("labels");
    case Loss::OtherProperties:
      return _("details such as the players' names");
    case Loss::OtherGames:
      return _("the file's other games");
    case Loss::IllegalMoves:
      return _("illegal moves");
    case Loss::MoveColours:
      return _("the colours of moves out of turn");
    case Loss::Rule:
      return _("the rule");
    case Loss::Size:
      break;
  }
  return _("the board size");
}

}  // namespace

wxString errorText(const RecordError& error) {
  const auto [line, column, game] = error.place();
  if (line > 0) {
    return wxString::Format(_("Line %d, column %d: %s"), line, column, causeText(error));
  }
  return game > 0 ? wxString::Format(_("Game %d: %s"), game, causeText(error)) : causeText(error);
}

wxString stopText(const IllegalMove& stop) {
  switch (stop.reason) {
    case Refusal::GameOver:
      return wxString::Format(_("Stopped at move %d: the game was already over."), stop.number);
    case Refusal::OffBoard:
      // Such a point may have no name.
      return wxString::Format(_("Stopped at move %d: it is off the board."), stop.number);
    case Refusal::Forbidden:
      return wxString::Format(_("Stopped at move %d: %s is forbidden to Black."), stop.number,
                              pointName(stop.point));
    case Refusal::Occupied:
      break;
  }
  return wxString::Format(_("Stopped at move %d: %s is already taken."), stop.number,
                          pointName(stop.point));
}

wxString ruleText(Rule rule) {
  return wxGetTranslation(traitsOf(rule).name);
}

wxString guessedRuleText(Rule rule) {
  return wxString::Format(_("The record names no rule, so %s is used."), ruleText(rule));
}

wxString lossesText(const std::vector<Loss>& losses) {
  wxString text;
  for (std::size_t index = 0; index < losses.size(); ++index) {
    const wxString name = lossName(losses[index]);
    if (index == 0) {
      text = name;
    } else if (index + 1 < losses.size()) {
      // TRANSLATORS: Joins the items of a list, all but the last.
      text = wxString::Format(_("%1$s, %2$s"), text, name);
    } else {
      text = wxString::Format(_("%s and %s"), text, name);
    }
  }
  return text;
}

}  // namespace gomoku
