#include "gomoku/text/history_text.hpp"

#include <utf8.h>
#include <wx/filename.h>
#include <wx/intl.h>

#include <algorithm>
#include <span>

#include "gomoku/model/ascii.hpp"
#include "gomoku/text/game_text.hpp"
#include "gomoku/text/record_text.hpp"
#include "gomoku/text/study_text.hpp"

namespace gomoku {
namespace {

constexpr std::size_t kLongestFileName = 60;

wxString oneLine(wxString text, std::size_t mostCharacters) {
  if (text.length() > mostCharacters) {
    text = text.Left(mostCharacters) + L"…";
  }
  for (auto character : text) {
    if (character < ' ') {
      character = ' ';
    }
  }
  return text;
}

wxString faultText(FileFault fault) {
  switch (fault) {
    case FileFault::Missing:
      return _("There is no such file or folder.");
    case FileFault::Denied:
      return _("You do not have permission, or the disk is read-only.");
    case FileFault::NotAFile:
      return _("It is not an ordinary file.");
    case FileFault::NameTooLong:
      return _("The name is too long.");
    case FileFault::TooLarge:
      return errorText(RecordError(RecordFault::TooLarge));
    case FileFault::DiskFull:
      return _("The disk is full.");
    case FileFault::Other:
      break;
  }
  return _("The system reported an error.");
}

wxString notOpenedText(const std::string& path) {
  return path.empty() ? _("The text cannot be pasted as a game.")
                      : wxString::Format(_("Cannot open %s."), fileNameText(path));
}

}  // namespace

wxString excerptText(const std::string& text, std::size_t mostCharacters) {
  // A character has at most four bytes, and the rest of a long text is not worth converting.
  const std::string start =
      utf8::replace_invalid(trimSpace(text).substr(0, 4 * (mostCharacters + 1)));
  return oneLine(wxString::FromUTF8(start), mostCharacters);
}

wxString fileNameText(const std::string& path) {
  const wxString whole = wxString::FromUTF8(path);
  const wxString name = wxFileName(whole).GetFullName();
  return oneLine(name.empty() ? whole : name, kLongestFileName);
}

wxString fileAndFolderText(const std::string& path) {
  const wxString folder = wxFileName(wxString::FromUTF8(path)).GetPath();
  const wxString tail = folder.Right(kLongestFileName / 2);
  return fileNameText(path) + (tail == folder ? L"  —  " : L"  —  …") +
         oneLine(tail, kLongestFileName);
}

wxString gameSummaryText(const GameTree& game) {
  constexpr std::size_t kLongestName = 24;
  const GameInfo& info = game.info();
  wxString title =
      excerptText(info.black, kLongestName) + L" – " + excerptText(info.white, kLongestName);
  if (info.black.empty() && info.white.empty()) {
    const std::vector<Property>& others = game.notes(GameTree::kRoot).others;
    const auto name = std::ranges::find(others, "GN", &Property::name);
    title = name == others.end() ? wxString() : excerptText(name->values.at(0), kLongestName);
  }
  wxString text = joined(title, moveCountText(replayMainLine(game).position.moveCount()));
  text = joined(text, info.result ? outcomeText(info.result->winner) : wxString());
  return joined(joined(text, variantText(game.variant())), excerptText(info.date, kLongestName));
}

wxString actionText(const Action& action) {
  const bool black = action.colour == Stone::Black;
  switch (action.kind) {
    case ActionKind::Pass:
    case ActionKind::SecondPass:
      return black ? _("Black passes") : _("White passes");
    case ActionKind::Keep:
      return _("No swap");
    case ActionKind::Swap:
      return _("Colours swapped");
    case ActionKind::AddTwo:
      return _("Add two stones");
    case ActionKind::OfferTen:
      return _("Offer ten fifth moves");
    case ActionKind::Declare:
      return wxString::Format(_("Fifth moves asked for: %d"), action.number);
    case ActionKind::Offer:
      return wxString::Format(_("Offer %s"), pointName(action.point));
    case ActionKind::Resign:
      return black ? _("Black resigns") : _("White resigns");
    case ActionKind::LoseOnTime:
      return black ? _("Black's time is up") : _("White's time is up");
    case ActionKind::AgreeDraw:
      return _("Draw agreed");
    case ActionKind::Place:
      break;
  }
  return wxString::Format(black ? _("Black %s") : _("White %s"), pointName(action.point));
}

wxString textOf(const notice::TakenBack& taken) {
  if (taken.earlier) {
    return wxString::Format(_("%s and %s are taken back."), pointName(*taken.earlier),
                            pointName(taken.point));
  }
  return wxString::Format(_("%s is taken back."), pointName(taken.point));
}

wxString textOf(const notice::Reached& reached) {
  wxString text = reached.atStart ? _("Start of the game") : _("No move");
  if (reached.action) {
    text = reached.action->kind == ActionKind::Place
               ? wxString::Format(_("Move %d: %s"), reached.number, actionText(*reached.action))
               : actionText(*reached.action);
  }
  text = joined(text, reached.mark == MoveMark::None ? wxString() : moveMarkText(reached.mark));
  if (reached.variations > 1) {
    text = joined(text,
                  wxString::Format(_("variation %d of %d"), reached.variation, reached.variations));
  }
  return reached.comment.empty() ? text : text + L" — " + excerptText(reached.comment, 48);
}

wxString textOf(const notice::Opened& opened) {
  wxString text = opened.path.empty()
                      ? _("The game is pasted.")
                      : wxString::Format(_("Opened %s."), fileNameText(opened.path));
  text = sentences(text, opened.stop ? stopText(*opened.stop) : wxString());
  text = sentences(text, opened.guessedRule ? guessedRuleText(*opened.guessedRule) : wxString());
  constexpr std::size_t kMostRemarks = 3;
  for (const Remark& remark :
       std::span(opened.remarks).first(std::min(opened.remarks.size(), kMostRemarks))) {
    text = sentences(text, remarkText(remark));
    if (remark.kind == RemarkKind::GuessedEncoding) {
      text = sentences(text, _("The Game menu can reopen it with another."));
    }
  }
  text = sentences(
      text, opened.remarks.size() > kMostRemarks ? _("There are more such places.") : wxString());
  return sentences(
      text, opened.result && !opened.result->isOnBoard() ? resultText(*opened.result) : wxString());
}

wxString textOf(const notice::VariationDeleted& deleted) {
  const wxString extent =
      deleted.wasMainLine ? _("It was the main line. Moves deleted: %d.") : _("Moves deleted: %d.");
  return sentences(_("The variation is deleted. Undo brings it back."),
                   wxString::Format(extent, deleted.moves));
}

wxString textOf(const notice::EditReverted& reverted) {
  if (reverted.kind > EditKind::Variations) {
    return reverted.isRedone ? _("The record is changed again.") : _("The record is as it was.");
  }
  if (reverted.kind == EditKind::Comment) {
    return reverted.isRedone ? _("The comment is changed again.") : _("The comment is as it was.");
  }
  return reverted.isRedone ? _("The variations are changed again.")
                           : _("The variations are as they were.");
}

wxString textOf(const notice::NotReadable& refusal) {
  const RecordError cause(refusal.error.fault, {}, refusal.error.excerpt);
  return sentences(wxString::Format(_("%s is not saved, since it could not be opened again."),
                                    fileNameText(refusal.path)),
                   errorText(cause));
}

wxString textOf(const notice::NotUnderstood& refusal) {
  return sentences(notOpenedText(refusal.path), errorText(refusal.error));
}

wxString textOf(const notice::NotRead& failure) {
  return sentences(notOpenedText(failure.path), faultText(failure.fault));
}

wxString textOf(const notice::Written& written) {
  return wxString::Format(_("Saved %s."), fileNameText(written.path));
}

wxString textOf(const notice::NotWritten& failure) {
  return sentences(wxString::Format(_("Cannot save %s."), fileNameText(failure.path)),
                   faultText(failure.fault));
}

}  // namespace gomoku
