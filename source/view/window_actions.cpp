#include "gomoku/view/window_actions.hpp"

#include <wx/clipbrd.h>
#include <wx/imagpng.h>
#include <wx/intl.h>
#include <wx/log.h>
#include <wx/msgdlg.h>

#include "gomoku/ink/ink.hpp"
#include "gomoku/text/game_text.hpp"
#include "gomoku/text/history_text.hpp"
#include "gomoku/text/match_text.hpp"
#include "gomoku/text/paper.hpp"
#include "gomoku/text/record_text.hpp"
#include "gomoku/text/review_text.hpp"
#include "gomoku/view/main_frame.hpp"
#include "view/controls.hpp"
#include "view/dialogs/about_dialog.hpp"
#include "view/dialogs/encoding_dialog.hpp"
#include "view/dialogs/engines_dialog.hpp"
#include "view/dialogs/file_dialogs.hpp"
#include "view/dialogs/game_chooser.hpp"
#include "view/dialogs/game_header_dialog.hpp"
#include "view/dialogs/help_dialog.hpp"
#include "view/dialogs/homework_dialog.hpp"
#include "view/dialogs/new_game/new_game_dialog.hpp"
#include "view/pane/pages/games_page.hpp"
#include "view/pane/pages/moves_page.hpp"
#include "view/pane/pages/position_page.hpp"
#include "view/pane/side_pane.hpp"
#include "view/printing.hpp"

namespace gomoku {
namespace {

template <typename Answer>
struct Offer {
  wxString label;
  Answer answer;
};

/// Enter gives the first answer, which is the one that loses nothing.
template <typename Answer>
Answer askOneOfTwo(wxWindow& parent, const wxString& question, const wxString& detail,
                   const Offer<Answer>& safe, const Offer<Answer>& other) {
  wxMessageDialog dialog(&parent, question, _("Gomoku"),
                         wxYES_NO | wxCANCEL | (detail.empty() ? wxICON_QUESTION : wxICON_WARNING));
  dialog.SetExtendedMessage(detail);
  dialog.SetYesNoCancelLabels(safe.label, other.label, _("Cancel"));
  const int pressed = dialog.ShowModal();
  if (pressed == wxID_YES) {
    return safe.answer;
  }
  return pressed == wxID_NO ? other.answer : Answer::Cancel;
}

bool copy(std::unique_ptr<wxDataObject> data) {
  const wxLogNull noDialogs;
  const wxClipboardLocker clipboard;
  const bool copied = !!clipboard && wxTheClipboard->SetData(data.release());
  wxTheClipboard->Flush();
  return copied;
}

std::optional<std::string> asUtf8(const std::optional<wxString>& text) {
  return text ? std::optional(text->utf8_string()) : std::nullopt;
}

}  // namespace

void WindowActions::attach(MainFrame& frame, const Display& display) {
  frame_ = &frame;
  display_ = &display;
}

WindowPort::OnUnsaved WindowActions::askAboutUnsaved(const std::string& path) {
  return askOneOfTwo<OnUnsaved>(
      *frame_, wxString::Format(_("Save the changes to %s?"), fileNameText(path)), {},
      {_("&Save"), OnUnsaved::Save}, {_("Do&n't save"), OnUnsaved::Discard});
}

WindowPort::OnLosses WindowActions::askAboutLosses(const std::vector<Loss>& losses) {
  const wxString question = std::ranges::any_of(losses, isPartOfGame)
                                ? _("This format cannot hold all of the game.")
                                : _("Saving cannot keep all that the file holds.");
  wxString detail = wxString::Format(_("It would leave out %s."), lossesText(losses));
  if (std::ranges::count(losses, Loss::GuessedEncoding) > 0) {
    detail = sentences(detail, _("If names or comments look garbled, cancel and choose Reopen with "
                                 "encoding in the Game menu."));
  }
  return askOneOfTwo<OnLosses>(*frame_, question, detail,
                               {_("Save as S&GF..."), OnLosses::SaveAsSgf},
                               {_("Save &anyway"), OnLosses::SaveAnyway});
}

WindowPort::OnChangedFile WindowActions::askAboutChangedFile(const RecordFile& file) {
  const bool isKnown = file.fingerprint.has_value();
  const wxString question = isKnown ? _("%s has changed on the disk since it was read.")
                                    : _("%s may have changed on the disk since it was read.");
  return askOneOfTwo<OnChangedFile>(*frame_, wxString::Format(question, fileNameText(file.name)),
                                    _("Keeping both saves your game beside it, under a new name."),
                                    {_("Keep &both"), OnChangedFile::KeepBoth},
                                    {_("&Overwrite"), OnChangedFile::Overwrite});
}

bool WindowActions::confirmResetBest() {
  return confirm(*frame_, _("Reset the best result?"), _("This cannot be undone."), _("Reset"));
}

bool WindowActions::confirmResetProgress() {
  return confirm(*frame_, _("Forget the solved puzzles and your stored mistakes?"),
                 _("This cannot be undone."), _("Reset"));
}

bool WindowActions::confirmErasingEarlierGames() {
  return confirm(*frame_, _("Erase the earlier games?"), _("This cannot be undone."), _("Erase"));
}

bool WindowActions::confirmRemovingProblems(std::optional<int> number) {
  const wxString question = number ? wxString::Format(_("Remove problem %d from the set?"), *number)
                                   : _("Remove all problems from the set?");
  return confirm(*frame_, question, _("This cannot be undone."), _("&Remove"));
}

bool WindowActions::confirmResignation(const Seats& seats, Stone colour) {
  return confirm(*frame_, wxString::Format(_("Does %s resign?"), sideText(seats, colour)), {},
                 _("&Resign"));
}

bool WindowActions::askForDraw(const Seats& seats, Stone colour) {
  return confirm(*frame_, wxString::Format(_("%s offers a draw."), sideText(seats, colour)),
                 wxString::Format(_("Does %s accept?"), sideText(seats, opponentOf(colour))),
                 _("&Accept the draw"));
}

std::optional<std::string> WindowActions::askForRecord(const std::string& nearby) {
  return asUtf8(askForRecordToOpen(*frame_, wxFileName(wxString::FromUTF8(nearby)).GetPath()));
}

std::optional<SaveTarget> WindowActions::askWhereToSave(const std::string& suggestion) {
  return askWhereToSaveRecord(*frame_, wxString::FromUTF8(suggestion));
}

std::optional<std::string> WindowActions::askWhereToSaveSgf(const std::string& suggestion) {
  return asUtf8(askWhereToSaveProblems(*frame_, wxString::FromUTF8(suggestion)));
}

std::optional<std::string> WindowActions::askWhereToExport(const std::string& suggestion) {
  return asUtf8(askWhereToSavePicture(*frame_, wxString::FromUTF8(suggestion)));
}

std::optional<std::string> WindowActions::askForEncoding(const std::string& path) {
  return chooseEncoding(*frame_, fileNameText(path));
}

std::optional<int> WindowActions::chooseGame(const GameList& games) {
  return chooseAmongGames(*frame_, games);
}

std::optional<GameSetup> WindowActions::askForNewGame(const GameSetup& offered) {
  return askForGameSetup(*frame_, offered, *display_);
}

std::optional<EngineList> WindowActions::askForEngines(const EngineList& offered,
                                                       const CreateEngineProcess& createProcess) {
  return editEngines(*frame_, offered, createProcess);
}

std::string WindowActions::clipboardText() {
  const wxLogNull noDialogs;
  const wxClipboardLocker clipboard;
  wxTextDataObject data;
  return !!clipboard && wxTheClipboard->GetData(data) ? data.GetText().utf8_string() : "";
}

bool WindowActions::setClipboardText(const std::string& text) {
  return copy(std::make_unique<wxTextDataObject>(wxString::FromUTF8(text)));
}

std::string WindowActions::pngOf(const Drawing& diagram) {
  return gomoku::pngOf(diagram);
}

bool WindowActions::copyPicture(const Drawing& diagram) {
  const wxBitmap bitmap(imageOf(diagram, exportWidthOf(diagram)));
  // GTK's clipboard takes a picture as PNG.
  if (wxImage::FindHandler(wxBITMAP_TYPE_PNG) == nullptr) {
    wxImage::AddHandler(new wxPNGHandler);
  }
  return copy(std::make_unique<wxBitmapDataObject>(bitmap));
}

void WindowActions::printGame() {
  print(*frame_, gamePages(display_->game().timeline()));
}

void WindowActions::editHomework(HomeworkSheet& sheet) {
  if (askAboutHomework(*frame_, sheet, *display_)) {
    print(*frame_, homeworkPages(sheet));
  }
}

std::optional<std::string> WindowActions::askForFolder(const std::string& nearby) {
  return asUtf8(askForFolderOfRecords(*frame_, wxFileName(wxString::FromUTF8(nearby)).GetPath()));
}

std::optional<GameHeader> WindowActions::askForHeader(const GameHeader& offered, int size) {
  return editGameInformation(*frame_, offered, size);
}

ReviewComments WindowActions::reviewComments() {
  return translatedReviewComments();
}

/// The command that is running may only just have opened it.
SidePane& WindowActions::pane() const {
  frame_->gameView().update();
  return *frame_->gameView().pane();
}

void WindowActions::showPage(Page page) {
  pane().show(page);
}

void WindowActions::turnPage(int offset) {
  pane().turn(offset);
}

void WindowActions::widenPane(int pixels) {
  frame_->gameView().update();
  frame_->gameView().widenPane(pixels);
}

void WindowActions::focusGameList() {
  dynamic_cast<GamesPage&>(pane().show(Page::Games)).focusList();
}

void WindowActions::focusGameFilters() {
  dynamic_cast<GamesPage&>(pane().show(Page::Games)).focusFilters();
}

void WindowActions::focusComment() {
  if (display_->activity().kind() == ActivityKind::Study) {
    dynamic_cast<PositionPage&>(pane().show(Page::Position)).focusComment();
  } else {
    dynamic_cast<MovesPage&>(pane().show(Page::Moves)).focusComment();
  }
}

void WindowActions::focusTextSearch() {
  dynamic_cast<PositionPage&>(pane().show(Page::Position)).focusSearch();
}

void WindowActions::showPreferences() {
  frame_->showPreferences();
}

void WindowActions::showHelp() {
  gomoku::showHelp(*frame_);
}

void WindowActions::showAbout() {
  gomoku::showAbout(*frame_);
}

void WindowActions::close() {
  frame_->Close();
}

}  // namespace gomoku
