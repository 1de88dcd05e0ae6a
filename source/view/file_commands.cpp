#include "gomoku/view/file_commands.hpp"

#include <wx/clipbrd.h>
#include <wx/filename.h>
#include <wx/intl.h>
#include <wx/log.h>
#include <wx/msgdlg.h>

#include <utility>

#include "gomoku/text/history_text.hpp"
#include "gomoku/text/record_text.hpp"
#include "view/board/board_picture.hpp"
#include "view/controls.hpp"
#include "view/dialogs/file_dialogs.hpp"
#include "view/dialogs/game_chooser.hpp"

namespace gomoku {
namespace {

/// Beside the game's own file, or else the last one used.
wxFileName suggestedFile(const Controller& controller) {
  if (const auto& file = controller.facts().file) {
    return {wxString::FromUTF8(file->path)};
  }
  const std::vector<std::string>& recent = controller.documents().recentFiles();
  return {recent.empty() ? wxString() : wxFileName(wxString::FromUTF8(recent.front())).GetPath(),
          "gomoku.sgf"};
}

}  // namespace

bool FileCommands::mayLeaveGame() {
  if (!controller_.hasUnsavedEdits()) {
    return true;
  }
  wxMessageDialog dialog(
      &parent_,
      wxString::Format(_("Save the changes to %s?"), fileNameText(controller_.facts().file->path)),
      _("Gomoku"), wxYES_NO | wxCANCEL | wxICON_QUESTION);
  dialog.SetYesNoCancelLabels(_("&Save"), _("Do&n't save"), _("Cancel"));
  const int answer = dialog.ShowModal();
  return answer == wxID_NO || (answer == wxID_YES && save());
}

void FileCommands::open() {
  if (const auto path = askForRecordToOpen(parent_, suggestedFile(controller_).GetPath())) {
    open(*path);
  }
}

void FileCommands::open(const wxString& path) {
  const std::string absolute = wxFileName(path).GetAbsolutePath().utf8_string();
  show([&](Documents& documents) { return documents.readFile(absolute); }, absolute);
}

void FileCommands::show(const std::function<std::optional<Record>(Documents&)>& read,
                        const std::string& path) {
  std::optional<Record> record;
  const auto load = [&](Documents& documents) { record = read(documents); };
  controller_.withDocuments(load);
  const bool edited = controller_.hasUnsavedEdits();
  if (!record || !mayLeaveGame()) {
    return;
  }
  // The edits may just have been saved to this very file.
  if (edited && !controller_.hasUnsavedEdits() && !path.empty()) {
    controller_.withDocuments(load);
  }
  if (const auto index = record ? chooseGame(parent_, *record) : std::nullopt) {
    controller_.withDocuments(
        [&](Documents& documents) { documents.open(std::move(*record), *index, path); });
  }
}

bool FileCommands::save() {
  const auto file = controller_.facts().file;
  return file ? saveTo(file->path, file->format) : saveAs();
}

bool FileCommands::saveAs() {
  const auto target = askWhereToSaveRecord(parent_, suggestedFile(controller_));
  return target && saveTo(target->path.utf8_string(), target->format);
}

bool FileCommands::saveTo(const std::string& path, RecordFormat format) {
  if (const std::vector<Loss> losses = controller_.documents().lossesAs(format); !losses.empty()) {
    wxMessageDialog dialog(&parent_, _("This format cannot hold all of the game."), _("Gomoku"),
                           wxYES_NO | wxCANCEL | wxICON_WARNING);
    dialog.SetExtendedMessage(wxString::Format(_("It would leave out %s."), lossesText(losses)));
    dialog.SetYesNoCancelLabels(_("Save as S&GF..."), _("Save &anyway"), _("Cancel"));
    if (const int answer = dialog.ShowModal(); answer != wxID_NO) {
      wxFileName whole(wxString::FromUTF8(path));
      whole.SetExt("sgf");
      const auto target = answer == wxID_YES ? askWhereToSaveRecord(parent_, whole) : std::nullopt;
      return target && saveTo(target->path.utf8_string(), target->format);
    }
  }
  bool saved = false;
  controller_.withDocuments([&](Documents& documents) { saved = documents.save(path, format); });
  return saved;
}

void FileCommands::exportPicture() {
  if (const auto path = askWhereToSavePicture(parent_, suggestedFile(controller_))) {
    const std::string png =
        pngOf(controller_.game().timeline(), controller_.preferences().boardStyle);
    controller_.withDocuments(
        [&](Documents& documents) { documents.write(path->utf8_string(), png); });
  }
}

void FileCommands::copy(const std::string& text) {
  const wxLogNull noDialogs;
  const wxClipboardLocker clipboard;
  const bool copied =
      !!clipboard && wxTheClipboard->SetData(new wxTextDataObject(wxString::FromUTF8(text)));
  wxTheClipboard->Flush();
  controller_.report(copied ? notice::Plain::Copied : notice::Plain::NotCopied);
}

void FileCommands::paste() {
  wxTextDataObject data;
  bool hasText = false;
  {
    const wxLogNull noDialogs;
    const wxClipboardLocker clipboard;
    hasText = !!clipboard && wxTheClipboard->GetData(data) && !data.GetText().empty();
  }
  if (hasText) {
    show([&](Documents& documents) { return documents.readText(data.GetText().utf8_string()); },
         {});
  } else {
    controller_.report(notice::Plain::NothingToPaste);
  }
}

}  // namespace gomoku
