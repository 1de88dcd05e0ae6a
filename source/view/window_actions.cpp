#include "gomoku/view/window_actions.hpp"

#include <wx/clipbrd.h>
#include <wx/intl.h>
#include <wx/log.h>
#include <wx/msgdlg.h>

#include "gomoku/text/history_text.hpp"
#include "gomoku/text/record_text.hpp"
#include "gomoku/view/main_frame.hpp"
#include "view/board/board_picture.hpp"
#include "view/controls.hpp"
#include "view/dialogs/about_dialog.hpp"
#include "view/dialogs/encoding_dialog.hpp"
#include "view/dialogs/file_dialogs.hpp"
#include "view/dialogs/game_chooser.hpp"
#include "view/dialogs/help_dialog.hpp"
#include "view/dialogs/new_game_dialog.hpp"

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

std::optional<std::string> asUtf8(const std::optional<wxString>& text) {
  return text ? std::optional(text->utf8_string()) : std::nullopt;
}

}  // namespace

void WindowActions::attach(MainFrame& frame, const Controller& controller) {
  frame_ = &frame;
  controller_ = &controller;
}

WindowPort::OnUnsaved WindowActions::askAboutUnsaved(const std::string& path) {
  return askOneOfTwo<OnUnsaved>(
      *frame_, wxString::Format(_("Save the changes to %s?"), fileNameText(path)), {},
      {_("&Save"), OnUnsaved::Save}, {_("Do&n't save"), OnUnsaved::Discard});
}

WindowPort::OnLosses WindowActions::askAboutLosses(const std::vector<Loss>& losses) {
  const wxString question = losses == std::vector{Loss::OtherText}
                                ? _("Saving cannot keep all that the file holds.")
                                : _("This format cannot hold all of the game.");
  return askOneOfTwo<OnLosses>(
      *frame_, question, wxString::Format(_("It would leave out %s."), lossesText(losses)),
      {_("Save as S&GF..."), OnLosses::SaveAsSgf}, {_("Save &anyway"), OnLosses::SaveAnyway});
}

WindowPort::OnChangedFile WindowActions::askAboutChangedFile(const std::string& path) {
  const bool isKnown = controller_->document().facts().file->fingerprint.has_value();
  const wxString question = isKnown ? _("%s has changed on the disk since it was read.")
                                    : _("%s may have changed on the disk since it was read.");
  return askOneOfTwo<OnChangedFile>(*frame_, wxString::Format(question, fileNameText(path)),
                                    _("Keeping both saves your game beside it, under a new name."),
                                    {_("Keep &both"), OnChangedFile::KeepBoth},
                                    {_("&Overwrite"), OnChangedFile::Overwrite});
}

bool WindowActions::confirmResetBest() {
  return confirm(*frame_, _("Reset the best result?"), _("This cannot be undone."), _("Reset"));
}

std::optional<std::string> WindowActions::askForRecord(const std::string& nearby) {
  return asUtf8(askForRecordToOpen(*frame_, wxFileName(wxString::FromUTF8(nearby)).GetPath()));
}

std::optional<SaveTarget> WindowActions::askWhereToSave(const std::string& suggestion) {
  return askWhereToSaveRecord(*frame_, wxString::FromUTF8(suggestion));
}

std::optional<std::string> WindowActions::askWhereToExport(const std::string& suggestion) {
  return asUtf8(askWhereToSavePicture(*frame_, wxString::FromUTF8(suggestion)));
}

std::optional<std::string> WindowActions::askForEncoding(const std::string& path) {
  return chooseEncoding(*frame_, fileNameText(path));
}

std::optional<int> WindowActions::chooseGame(const GameList& games) {
  return chooseAmongGames(*frame_, _("Choose a game"), games, false).index;
}

WindowPort::EarlierChoice WindowActions::chooseEarlierGame(const GameList& games) {
  return chooseAmongGames(*frame_, _("Earlier games"), games, true);
}

std::optional<GameSetup> WindowActions::askForNewGame(const GameSetup& offered) {
  return askForGameSetup(*frame_, offered, *controller_);
}

std::string WindowActions::clipboardText() {
  const wxLogNull noDialogs;
  const wxClipboardLocker clipboard;
  wxTextDataObject data;
  return !!clipboard && wxTheClipboard->GetData(data) ? data.GetText().utf8_string() : "";
}

bool WindowActions::setClipboardText(const std::string& text) {
  const wxLogNull noDialogs;
  const wxClipboardLocker clipboard;
  const bool copied =
      !!clipboard && wxTheClipboard->SetData(new wxTextDataObject(wxString::FromUTF8(text)));
  wxTheClipboard->Flush();
  return copied;
}

std::string WindowActions::picture() {
  return pngOf(controller_->game().timeline(), controller_->preferences().boardStyle);
}

void WindowActions::focusComment() {
  frame_->gameView().review()->focusComment();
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
