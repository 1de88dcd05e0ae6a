#include "gomoku/text/history_text.hpp"

#include <wx/filename.h>
#include <wx/intl.h>

#include "gomoku/text/game_text.hpp"
#include "gomoku/text/record_text.hpp"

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

wxString excerptText(const std::string& utf8, std::size_t mostCharacters) {
  return oneLine(wxString::FromUTF8(utf8).Trim().Trim(false), mostCharacters);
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

wxString moveText(Placement move) {
  return wxString::Format(move.stone == Stone::Black ? _("Black %s") : _("White %s"),
                          pointName(move.point));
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
  if (reached.move) {
    text = wxString::Format(_("Move %d: %s"), reached.number, moveText(*reached.move));
  }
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
  return sentences(text, opened.guessedRule ? guessedRuleText(*opened.guessedRule) : wxString());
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
