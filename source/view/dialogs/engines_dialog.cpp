#include "view/dialogs/engines_dialog.hpp"

#include <wx/button.h>
#include <wx/dialog.h>
#include <wx/listbox.h>
#include <wx/sizer.h>
#include <wx/textctrl.h>

#include "gomoku/text/engine_text.hpp"
#include "gomoku/text/game_text.hpp"
#include "gomoku/view/native/native.hpp"
#include "view/controls.hpp"
#include "view/dialogs/file_dialogs.hpp"

namespace gomoku {
namespace {

std::string trimmedValueOf(const wxTextCtrl& field) {
  return field.GetValue().Trim().Trim(false).utf8_string();
}

class EnginesDialog final : public wxDialog {
 public:
  EnginesDialog(wxWindow& parent, const EngineList& offered, CreateEngineProcess createProcess)
      : wxDialog(&parent, wxID_ANY, _("Engines")), createProcess_(std::move(createProcess)) {
    for (const OutsideEngine& outside : offered.entries) {
      entries_.push_back({.outside = outside, .analyses = outside.name == offered.analyst});
    }
    const auto flags = wxSizerFlags().Expand().Border(wxALL & ~wxBOTTOM, FromDIP(kGutter));
    auto* column = new wxBoxSizer(wxVERTICAL);
    column->Add(createIntroduction(), flags);
    column->Add(createList(), flags);
    column->Add(createFields(), flags);
    column->Add(createAcceptRow(*this, _("Save")),
                wxSizerFlags(flags).Border(wxALL, FromDIP(kGutter)));
    SetSizerAndFit(column);
    CentreOnParent();
    select(0);
    if (entries_.empty()) {
      add_->SetFocus();
    } else {
      list_->SetFocus();
    }
  }

  /// An entry that has no name gets that of its file, and a number tells equal names apart.
  EngineList result() const {
    EngineList list;
    for (const Entry& entry : entries_) {
      OutsideEngine outside = entry.named();
      const std::string name = outside.name;
      for (int number = 2; list.named(outside.name) != nullptr; ++number) {
        outside.name = name + ' ' + std::to_string(number);
      }
      list.entries.push_back(outside);
      if (entry.analyses) {
        list.analyst = outside.name;
      }
    }
    return list;
  }

  bool Validate() override {
    for (std::size_t row = 0; row < entries_.size(); ++row) {
      if (entries_[row].outside.program.empty()) {
        select(static_cast<int>(row));
        showOutcome(_("Name this engine's program, or remove the engine."));
        program_->SetFocus();
        return false;
      }
    }
    return true;
  }

 private:
  struct Entry {
    OutsideEngine named() const {
      OutsideEngine result = outside;
      if (result.name.empty()) {
        result.name = engineAt(result.program).name;
      }
      return result;
    }

    OutsideEngine outside;
    bool analyses = false;
  };

  wxWindow* createIntroduction() {
    wxStaticText* const text = createLabel(*this);
    text->SetMinSize({FromDIP(kNoteWidth + 100), GetCharHeight()});
    showNote(*text, _("Add a program that speaks the Gomocup protocol, such as Rapfi. New game "
                      "then offers it as an opponent, and it can do the live analysis."));
    return text;
  }

  wxSizer* createList() {
    list_ = new wxListBox(this, wxID_ANY, wxDefaultPosition, FromDIP(wxSize(100, 90)));
    native::setAccessibleName(*list_, _("Engines"));
    for (const Entry& entry : entries_) {
      list_->Append(engineNameText(entry.outside));
    }
    add_ = new wxButton(this, wxID_ANY, _("&Add..."));
    remove_ = new wxButton(this, wxID_ANY, _("&Remove"));
    list_->Bind(wxEVT_LISTBOX, [this](wxCommandEvent& event) {
      if (event.GetSelection() >= 0 && event.GetSelection() != selected_) {
        select(event.GetSelection());
      }
    });
    add_->Bind(wxEVT_BUTTON, [this](wxCommandEvent&) { addEntry(); });
    remove_->Bind(wxEVT_BUTTON, [this](wxCommandEvent&) { removeEntry(); });

    auto* buttons = new wxBoxSizer(wxVERTICAL);
    buttons->Add(add_, wxSizerFlags().Expand());
    buttons->Add(remove_, wxSizerFlags().Expand().Border(wxTOP, FromDIP(6)));
    auto* row = new wxBoxSizer(wxHORIZONTAL);
    row->Add(list_, wxSizerFlags(1).Expand().Border(wxRIGHT, FromDIP(6)));
    row->Add(buttons);
    return row;
  }

  wxSizer* createFields() {
    auto* grid = new wxFlexGridSizer(2, FromDIP(wxSize(kGutter, 6)));
    grid->AddGrowableCol(1);
    const auto addField = [&](const wxString& caption, wxTextCtrl*& field) {
      addRow(*this, *grid, caption, [&] { return field = new wxTextCtrl(this, wxID_ANY); });
      field->Bind(wxEVT_TEXT, [this](wxCommandEvent&) { takeTyping(); });
    };
    addField(_("&Name:"), name_);
    addField(_("&Program:"), program_);
    addField(_("Ar&guments:"), arguments_);
    arguments_->SetHint(_("Optional"));
    analyses_ = addSwitchRow(*this, *grid, _("Use it for &live analysis"), false);
    try_ = new wxButton(this, wxID_ANY, _("&Try it"));
    try_->SetMinSize({GetTextExtent(_("Stop waiting")).x + FromDIP(40), wxDefaultCoord});
    outcome_ = createLabel(*this);
    outcome_->SetMinSize({FromDIP(kNoteWidth - 40), 4 * GetCharHeight()});
    grid->Add(try_, wxSizerFlags().Top());
    grid->Add(outcome_, wxSizerFlags().Expand());

    analyses_->Bind(wxEVT_CHECKBOX, [this](wxCommandEvent&) {
      for (Entry& entry : entries_) {
        entry.analyses = analyses_->GetValue() && &entry == &entries_.at(selected_);
      }
    });
    try_->Bind(wxEVT_BUTTON, [this](wxCommandEvent&) {
      if (trial_ != nullptr) {
        endTrial(noticeText(notice::Plain::WaitEnded));
      } else {
        beginTrial();
      }
    });
    return grid;
  }

  /// Selects the nearest row that there is.
  void select(int row) {
    endTrial({});
    const bool hasEntry = !entries_.empty();
    selected_ = std::min(row, static_cast<int>(entries_.size()) - 1);
    const Entry shown = hasEntry ? entries_[selected_] : Entry();
    if (hasEntry) {
      native::selectRow(*list_, selected_);
    }
    name_->ChangeValue(wxString::FromUTF8(shown.outside.name));
    program_->ChangeValue(wxString::FromUTF8(shown.outside.program));
    arguments_->ChangeValue(wxString::FromUTF8(shown.outside.arguments));
    analyses_->SetValue(shown.analyses);
    for (wxWindow* const control :
         std::initializer_list<wxWindow*>{remove_, name_, program_, arguments_, analyses_, try_}) {
      control->Enable(hasEntry);
    }
  }

  void addEntry() {
    if (const auto program = askForProgram(*this)) {
      entries_.push_back({.outside = engineAt(program->utf8_string())});
      select(list_->Append(engineNameText(entries_.back().outside)));
      name_->SetFocus();
    }
  }

  void removeEntry() {
    // The button that has the keyboard may be about to be greyed.
    add_->SetFocus();
    const wxEventBlocker quiet(list_, wxEVT_LISTBOX);
    entries_.erase(entries_.begin() + selected_);
    list_->Delete(selected_);
    select(selected_);
  }

  void takeTyping() {
    endTrial({});
    Entry& entry = entries_.at(selected_);
    entry.outside = {.name = trimmedValueOf(*name_),
                     .program = trimmedValueOf(*program_),
                     .arguments = trimmedValueOf(*arguments_)};
    list_->SetString(selected_, engineNameText(entry.named()));
  }

  void beginTrial() {
    constexpr Milliseconds kTrialTime{500};
    const OutsideEngine outside = entries_.at(selected_).named();
    const Point centre = Board().centre();
    const auto done = [this, outside, centre](const OutsideRequest::Answer& answer) {
      if (const auto* const failure = std::get_if<EngineFailure>(&answer)) {
        endTrial(noticeText(notice::EngineFailed{.failure = *failure, .engine = outside}));
      } else {
        endTrial(wxString::Format(_("%s works: it answered %s with %s."), engineNameText(outside),
                                  pointName(centre), pointName(std::get<Point>(answer))));
      }
    };
    trial_ = createProcess_(outside);
    trial_->ask({.position = afterMove(Position(), centre),
                 .time = kTrialTime,
                 .done = done,
                 .loadingChanged = [] {}});
    try_->SetLabel(_("Stop waiting"));
    showOutcome(loadingText(outside));
  }

  void endTrial(const wxString& outcome) {
    if (trial_ != nullptr) {
      trial_->withdraw();
      trial_.reset();
      try_->SetLabel(_("&Try it"));
    }
    showOutcome(outcome);
  }

  /// A screen reader speaks it, since it becomes a part of the name of the button that was pressed.
  void showOutcome(const wxString& outcome) {
    showText(*outcome_, outcome);
    native::setAccessibleName(*try_, joinedName(try_->GetLabelText(), outcome));
  }

  CreateEngineProcess createProcess_;
  std::vector<Entry> entries_;
  /// -1 while the list is empty.
  int selected_ = -1;
  std::shared_ptr<EngineProcess> trial_;

  wxListBox* list_ = nullptr;
  wxButton* add_ = nullptr;
  wxButton* remove_ = nullptr;
  wxTextCtrl* name_ = nullptr;
  wxTextCtrl* program_ = nullptr;
  wxTextCtrl* arguments_ = nullptr;
  wxCheckBox* analyses_ = nullptr;
  wxButton* try_ = nullptr;
  wxStaticText* outcome_ = nullptr;
};

}  // namespace

std::optional<EngineList> editEngines(wxWindow& parent, const EngineList& offered,
                                      const CreateEngineProcess& createProcess) {
  EnginesDialog dialog(parent, offered, createProcess);
  return dialog.ShowModal() == wxID_OK ? std::optional(dialog.result()) : std::nullopt;
}

}  // namespace gomoku
