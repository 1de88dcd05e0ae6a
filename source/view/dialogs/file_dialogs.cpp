#include "view/dialogs/file_dialogs.hpp"

#include <wx/filedlg.h>
#include <wx/intl.h>

#include <array>

#include "gomoku/text/history_text.hpp"
#include "view/controls.hpp"

namespace gomoku {
namespace {

struct Extension {
  const char* name;
  RecordFormat format;
};

/// The first three are in the order of the filters.
constexpr std::array kExtensions{
    Extension{"sgf", RecordFormat::Sgf}, Extension{"psq", RecordFormat::Psq},
    Extension{"pos", RecordFormat::MoveList}, Extension{"txt", RecordFormat::MoveList}};

constexpr long kSaveStyle = wxFD_SAVE | wxFD_OVERWRITE_PROMPT;

std::optional<RecordFormat> formatNamedBy(const wxFileName& file) {
  for (const auto& [name, format] : kExtensions) {
    if (file.GetExt().IsSameAs(name, false)) {
      return format;
    }
  }
  return std::nullopt;
}

/// The dialog has asked about replacing only the name as it was typed.
std::optional<wxString> withExtension(wxWindow& parent, const wxString& typed,
                                      const char* extension) {
  const wxString path = typed + "." + extension;
  const bool allowed =
      !wxFileName::Exists(path) ||
      confirm(parent, wxString::Format(_("Replace %s?"), fileNameText(path.utf8_string())),
              _("This cannot be undone."), _("Replace"));
  return allowed ? std::optional(path) : std::nullopt;
}

}  // namespace

std::optional<wxString> askForRecordToOpen(wxWindow& parent, const wxString& folder) {
  wxFileDialog dialog(&parent, _("Open a record"), folder, wxString(),
                      _("Game records") + "|*.sgf;*.SGF;*.psq;*.PSQ;*.pos;*.POS;*.txt;*.TXT|" +
                          _("All files") + "|" + wxFileSelectorDefaultWildcardStr,
                      wxFD_OPEN | wxFD_FILE_MUST_EXIST);
  return dialog.ShowModal() == wxID_OK ? std::optional(dialog.GetPath()) : std::nullopt;
}

std::optional<SaveTarget> askWhereToSaveRecord(wxWindow& parent, wxFileName suggestion) {
  suggestion.SetExt("sgf");
  wxFileDialog dialog(&parent, _("Save the record"), suggestion.GetPath(), suggestion.GetFullName(),
                      _("SGF, which keeps everything") + "|*.sgf|" + _("Piskvork PSQ") + "|*.psq|" +
                          _("Move list") + "|*.pos;*.txt",
                      kSaveStyle);
  if (dialog.ShowModal() != wxID_OK) {
    return std::nullopt;
  }
  const Extension& filter = kExtensions[std::max(dialog.GetFilterIndex(), 0)];
  wxFileName typed(dialog.GetPath());
  // GTK leaves the suggested extension in place when another filter is chosen.
  if (filter.format != RecordFormat::Sgf && typed.GetExt() == "sgf") {
    typed.ClearExt();
  } else if (const auto format = formatNamedBy(typed)) {
    return SaveTarget{dialog.GetPath(), *format};
  }
  const auto path = withExtension(parent, typed.GetFullPath(), filter.name);
  return path ? std::optional(SaveTarget{*path, filter.format}) : std::nullopt;
}

std::optional<wxString> askWhereToSavePicture(wxWindow& parent, wxFileName suggestion) {
  suggestion.SetExt("png");
  wxFileDialog dialog(&parent, _("Export a picture"), suggestion.GetPath(),
                      suggestion.GetFullName(), _("PNG picture") + "|*.png", kSaveStyle);
  if (dialog.ShowModal() != wxID_OK) {
    return std::nullopt;
  }
  return dialog.GetPath().Lower().EndsWith(".png") ? dialog.GetPath()
                                                   : withExtension(parent, dialog.GetPath(), "png");
}

}  // namespace gomoku
