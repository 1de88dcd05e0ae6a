#include "view/dialogs/file_dialogs.hpp"

#include <wx/dirdlg.h>
#include <wx/filedlg.h>
#include <wx/intl.h>
#include <wx/timer.h>
#include <wx/utils.h>

#include <algorithm>
#include <memory>
#include <vector>

#include "gomoku/text/history_text.hpp"
#include "gomoku/view/native/native.hpp"
#include "view/controls.hpp"

namespace gomoku {
namespace {

constexpr long kSaveStyle = wxFD_SAVE | wxFD_OVERWRITE_PROMPT;

struct ChosenFile {
  wxString path;
  int filter;
};

/// Typing a name sets a timer in GTK's dialog, which would fire on freed memory if it went at once.
void destroyLater(wxDialog* dialog) {
  constexpr int kLingerMs = 1000;
  // The parent may go sooner, and a native dialog is not among the children that go with it.
  if (dialog->GetParent() != nullptr && !dialog->GetParent()->GetChildren().Member(dialog)) {
    dialog->SetParent(nullptr);
  }

  const auto timer = std::make_shared<wxTimer>(dialog);
  dialog->Bind(wxEVT_TIMER, [dialog, timer](wxTimerEvent&) { dialog->Destroy(); });
  timer->StartOnce(kLingerMs);
}

std::optional<ChosenFile> askForFile(wxWindow& parent, const wxString& title,
                                     const wxString& folder, const wxString& name,
                                     const wxString& filters, long style) {
  native::prepareDialogs();
  auto* const dialog = new wxFileDialog(&parent, title, folder, name, filters, style);
  std::optional<ChosenFile> chosen;
  if (dialog->ShowModal() == wxID_OK) {
    chosen = {dialog->GetPath(), std::max(dialog->GetFilterIndex(), 0)};
  }
  destroyLater(dialog);
  return chosen;
}

wxString textOfView(std::string_view ascii) {
  return {ascii.data(), ascii.size()};
}

/// "*.pos;*.txt;"
wxString patternsOf(const Format& format) {
  wxString patterns;
  for (const std::string_view extension : format.extensions) {
    patterns += "*." + textOfView(extension) + ";";
  }
  return patterns;
}

const Format* formatNamedBy(const wxFileName& file, const std::vector<const Format*>& formats) {
  const auto found = std::ranges::find_if(formats, [&](const Format* format) {
    return std::ranges::count(format->extensions, file.GetExt().Lower().utf8_string()) > 0;
  });
  return found == formats.end() ? nullptr : *found;
}

/// The dialog has asked about replacing only the name as it was typed.
std::optional<wxString> withExtension(wxWindow& parent, const wxString& typed,
                                      const wxString& extension) {
  const wxString path = typed + "." + extension;
  const bool allowed =
      !wxFileName::Exists(path) ||
      confirm(parent, wxString::Format(_("Replace %s?"), fileNameText(path.utf8_string())),
              _("This cannot be undone."), _("Replace"));
  return allowed ? std::optional(path) : std::nullopt;
}

}  // namespace

std::optional<wxString> askForRecordToOpen(wxWindow& parent, const wxString& folder) {
  wxString patterns;
  for (const Format& format : allFormats()) {
    patterns += patternsOf(format) + patternsOf(format).Upper();
  }
  const auto chosen = askForFile(parent, _("Open a record"), folder, wxString(),
                                 _("Game records") + "|" + patterns.RemoveLast() + "|" +
                                     _("All files") + "|" + wxFileSelectorDefaultWildcardStr,
                                 wxFD_OPEN | wxFD_FILE_MUST_EXIST);
  return chosen ? std::optional(chosen->path) : std::nullopt;
}

std::optional<wxString> askForFolderOfRecords(wxWindow& parent, const wxString& folder) {
  native::prepareDialogs();
  // Without a folder GTK shows the recent files, where it does not accept a typed path.
  const wxString start = wxDirExists(folder) ? folder : wxGetHomeDir();
  auto* const dialog = new wxDirDialog(&parent, _("Choose a folder of records"), start,
                                       wxDD_DEFAULT_STYLE | wxDD_DIR_MUST_EXIST);
  auto chosen = dialog->ShowModal() == wxID_OK ? std::optional(dialog->GetPath()) : std::nullopt;
  destroyLater(dialog);
  return chosen;
}

std::optional<wxString> askForProgram(wxWindow& parent) {
  const auto chosen = askForFile(parent, _("Choose a Gomocup engine"), wxString(), wxString(),
                                 _("All files") + "|" + wxFileSelectorDefaultWildcardStr,
                                 wxFD_OPEN | wxFD_FILE_MUST_EXIST);
  return chosen ? std::optional(chosen->path) : std::nullopt;
}

std::optional<SaveTarget> askWhereToSaveRecord(wxWindow& parent, wxFileName suggestion) {
  std::vector<const Format*> formats;
  wxString filters;
  for (const Format& format : allFormats()) {
    if (format.write != nullptr) {
      formats.push_back(&format);
      filters += wxGetTranslation(format.name) + "|" + patternsOf(format).RemoveLast() + "|";
    }
  }
  suggestion.SetExt(textOfView(fullFormat().extensions.front()));
  const auto chosen = askForFile(parent, _("Save the record"), suggestion.GetPath(),
                                 suggestion.GetFullName(), filters.RemoveLast(), kSaveStyle);
  if (!chosen) {
    return std::nullopt;
  }
  const Format* const filter = formats[chosen->filter];
  wxFileName typed(chosen->path);
  // GTK leaves the suggested extension in place when another filter is chosen.
  if (filter != &fullFormat() && typed.GetExt() == suggestion.GetExt()) {
    typed.ClearExt();
  } else if (const Format* const format = formatNamedBy(typed, formats)) {
    return SaveTarget{chosen->path.utf8_string(), format};
  }
  const auto path =
      withExtension(parent, typed.GetFullPath(), textOfView(filter->extensions.front()));
  return path ? std::optional(SaveTarget{path->utf8_string(), filter}) : std::nullopt;
}

std::optional<wxString> askWhereToSaveProblems(wxWindow& parent, const wxFileName& suggestion) {
  const auto chosen =
      askForFile(parent, _("Save the problem set"), suggestion.GetPath(), suggestion.GetFullName(),
                 wxGetTranslation(fullFormat().name) + "|*.sgf", kSaveStyle);
  if (!chosen) {
    return std::nullopt;
  }
  return wxFileName(chosen->path).GetExt().Lower() == "sgf"
             ? chosen->path
             : withExtension(parent, chosen->path, "sgf");
}

std::optional<wxString> askWhereToSavePicture(wxWindow& parent, wxFileName suggestion) {
  suggestion.SetExt("png");
  const auto chosen =
      askForFile(parent, _("Export a picture"), suggestion.GetPath(), suggestion.GetFullName(),
                 _("PNG picture") + "|*.png|" + _("SVG diagram") + "|*.svg", kSaveStyle);
  if (!chosen) {
    return std::nullopt;
  }
  wxFileName typed(chosen->path);
  const wxString extension = typed.GetExt().Lower();
  if (extension == "svg" || (extension == "png" && chosen->filter == 0)) {
    return chosen->path;
  }
  if (extension == "png") {
    typed.ClearExt();
  }
  return withExtension(parent, typed.GetFullPath(), chosen->filter == 0 ? "png" : "svg");
}

}  // namespace gomoku
