#include "view/dialogs/homework_dialog.hpp"

#include <wx/button.h>
#include <wx/checklst.h>
#include <wx/dcclient.h>
#include <wx/dialog.h>
#include <wx/panel.h>
#include <wx/sizer.h>
#include <wx/textctrl.h>

#include "gomoku/ink/ink.hpp"
#include "gomoku/text/game_text.hpp"
#include "gomoku/text/paper.hpp"
#include "gomoku/text/problem_text.hpp"
#include "gomoku/view/native/native.hpp"
#include "view/controls.hpp"

namespace gomoku {
namespace {

wxString homeworkSourceText(HomeworkSheet::From from) {
  switch (from) {
    case HomeworkSheet::From::Review:
      return _("The mistakes of this review");
    case HomeworkSheet::From::Learn:
      return _("The puzzles that are open in Learn");
    case HomeworkSheet::From::Record:
      return _("Problems in the open record");
    case HomeworkSheet::From::ProblemSet:
      break;
  }
  return _("Your problem set");
}

/// One page as a sheet of paper, as large as fits.
class PagePreview final : public wxPanel {
 public:
  explicit PagePreview(wxWindow& parent)
      : wxPanel(&parent, wxID_ANY, wxDefaultPosition, wxDefaultSize, wxFULL_REPAINT_ON_RESIZE) {
    Bind(wxEVT_PAINT, [this](wxPaintEvent&) { paint(); });
  }

  bool AcceptsFocus() const override { return false; }

  void show(const std::optional<Drawing>& page) {
    constexpr double kMargin = 10;
    paper_.reset();
    if (page) {
      paper_ = {.width = page->width + 2 * kMargin, .height = page->height + 2 * kMargin};
      paper_->place(*page, kMargin, kMargin, 1);
    }
    Refresh();
  }

 private:
  void paint() {
    wxPaintDC dc(this);
    const wxSize room = GetClientSize() - wxSize(2, 2);
    if (!paper_ || std::min(room.x, room.y) < 10) {
      return;
    }
    const double width = std::min<double>(room.x, room.y * paper_->width / paper_->height);
    const double scale = GetContentScaleFactor();
    const wxBitmap bitmap(imageOf(*paper_, wxRound(width * scale)), -1, scale);
    const wxRect place = wxRect(bitmap.GetLogicalSize()).CentreIn(GetClientRect());
    dc.SetPen(*wxGREY_PEN);
    dc.DrawRectangle(place.Inflate(1, 1));
    dc.DrawBitmap(bitmap, place.GetPosition());
  }

  std::optional<Drawing> paper_;
};

class HomeworkDialog final : public wxDialog {
 public:
  HomeworkDialog(wxWindow& parent, HomeworkSheet& sheet, const Display& display)
      : wxDialog(&parent, wxID_ANY, _("Hand-out"), wxDefaultPosition, wxDefaultSize,
                 wxDEFAULT_DIALOG_STYLE | wxRESIZE_BORDER),
        sheet_(sheet),
        subscription_(display.commandDone().subscribe([this] {
          if (missingAnswers_ != sheet_.missingAnswers()) {
            update();
          }
        })) {
    auto* halves = new wxBoxSizer(wxHORIZONTAL);
    halves->Add(createChoices(), wxSizerFlags().Expand().Border(wxRIGHT, FromDIP(kGutter)));
    halves->Add(createPreview(), wxSizerFlags(1).Expand());
    state_ = createLabel(*this, wxST_ELLIPSIZE_END);
    auto* bottom = new wxBoxSizer(wxHORIZONTAL);
    bottom->Add(state_, wxSizerFlags(1).CentreVertical());
    bottom->Add(createAcceptRow(*this, _("Print...")));

    const auto flags = wxSizerFlags().Expand().Border(wxALL, FromDIP(kGutter));
    auto* column = new wxBoxSizer(wxVERTICAL);
    column->Add(halves, wxSizerFlags(flags).Proportion(1));
    column->Add(bottom, wxSizerFlags(flags).Border(wxALL & ~wxTOP, FromDIP(kGutter)));
    SetSizerAndFit(column);
    // withinScreen() leaves room for menus and bars, which this dialog gives to the preview.
    wxSize size = withinScreen(*this, FromDIP(wxSize(820, 620))) + wxSize(0, FromDIP(90));
    size.IncTo(GetClientSize());
    SetClientSize(size);
    CentreOnParent();
    listProblems();
    title_->SetFocus();
  }

  bool Validate() override { return !sheet_.chosen().empty() && sheet_.missingAnswers() == 0; }

 private:
  wxButton* addButton(wxSizer& row, const wxString& label, const std::function<void()>& action) {
    auto* button = new wxButton(this, wxID_ANY, label);
    button->Bind(wxEVT_BUTTON, [action](wxCommandEvent&) { action(); });
    row.Add(button, wxSizerFlags().CentreVertical().Border(wxRIGHT, FromDIP(6)));
    return button;
  }

  wxSizer* createChoices() {
    constexpr int kLongestTitle = 80;
    auto* grid = new wxFlexGridSizer(2, FromDIP(wxSize(6, 6)));
    grid->AddGrowableCol(1);
    addRow(*this, *grid, _("&Title:"), [&] { return title_ = new wxTextCtrl(this, wxID_ANY); });
    title_->SetMaxLength(kLongestTitle);
    wxChoice* const source = addChoiceRow(*this, *grid, _("&From:"));
    for (const HomeworkSheet::Source& each : sheet_.sources()) {
      source->Append(homeworkSourceText(each.from));
    }
    source->SetSelection(0);
    problems_ = new wxCheckListBox(this, wxID_ANY, wxDefaultPosition, FromDIP(wxSize(320, 120)));
    native::setAccessibleName(*problems_, _("Problems to print"));
    auto* buttons = new wxBoxSizer(wxHORIZONTAL);
    addButton(*buttons, _("Choose &all"), [this] { tickAll(true); });
    addButton(*buttons, _("Choose &none"), [this] { tickAll(false); });
    auto* answers = new wxCheckBox(this, wxID_ANY, _("Add the an&swers, on pages of their own"));
    answers->SetValue(sheet_.hasAnswers());

    title_->Bind(wxEVT_TEXT, [this](wxCommandEvent&) {
      sheet_.setTitle(title_->GetValue().utf8_string());
      update();
    });
    source->Bind(wxEVT_CHOICE, [this](wxCommandEvent& event) {
      sheet_.useSource(event.GetSelection());
      listProblems();
    });
    problems_->Bind(wxEVT_CHECKLISTBOX, [this](wxCommandEvent&) { takeTicks(); });
    answers->Bind(wxEVT_CHECKBOX, [this](wxCommandEvent& event) {
      sheet_.setHasAnswers(event.IsChecked());
      update();
    });

    const auto below = wxSizerFlags().Expand().Border(wxTOP, FromDIP(6));
    auto* column = new wxBoxSizer(wxVERTICAL);
    column->Add(grid, wxSizerFlags().Expand());
    column->Add(problems_, wxSizerFlags(below).Proportion(1));
    column->Add(buttons, below);
    column->Add(answers, below);
    return column;
  }

  wxSizer* createPreview() {
    preview_ = new PagePreview(*this);
    preview_->SetMinSize(FromDIP(wxSize(160, 220)));
    auto* row = new wxBoxSizer(wxHORIZONTAL);
    previous_ = addButton(*row, _("P&revious page"), [this] { turnPage(-1); });
    next_ = addButton(*row, _("Ne&xt page"), [this] { turnPage(1); });
    auto* column = new wxBoxSizer(wxVERTICAL);
    column->Add(preview_, wxSizerFlags(1).Expand());
    column->Add(row, wxSizerFlags().Centre().Border(wxTOP, FromDIP(6)));
    return column;
  }

  void listProblems() {
    problems_->Set(problemRowsText(sheet_.problems()));
    for (const std::size_t index : sheet_.chosen()) {
      problems_->Check(static_cast<unsigned>(index));
    }
    native::selectRow(*problems_,
                      sheet_.chosen().empty() ? 0 : static_cast<int>(sheet_.chosen().front()));
    update();
  }

  void tickAll(bool isTicked) {
    for (unsigned row = 0; row < problems_->GetCount(); ++row) {
      problems_->Check(row, isTicked);
    }
    takeTicks();
  }

  void takeTicks() {
    wxArrayInt ticked;
    problems_->GetCheckedItems(ticked);
    sheet_.setChosen({ticked.begin(), ticked.end()});
    update();
  }

  /// After the last page comes the first, so that neither button is greyed under the keyboard.
  void turnPage(int offset) {
    const int count = homeworkPageCount(sheet_);
    page_ = (page_ + offset + count) % count;
    update();
  }

  void update() {
    const int count = homeworkPageCount(sheet_);
    page_ = std::clamp(page_, 0, std::max(count - 1, 0));
    missingAnswers_ = sheet_.missingAnswers();
    preview_->show(count > 0 ? std::optional(homeworkPage(sheet_, page_)) : std::nullopt);
    previous_->Enable(count > 1);
    next_->Enable(count > 1);
    FindWindow(wxID_OK)->Enable(Validate());

    const wxString page = count > 0 ? wxString::Format(_("Page %d of %d"), page_ + 1, count)
                                    : _("Tick at least one problem.");
    const wxString waiting =
        missingAnswers_ > 0 ? wxString::Format(_("Answers still to be found: %d"), missingAnswers_)
                            : wxString();
    const wxString chosen =
        wxString::Format(_("Chosen: %d of %d"), static_cast<int>(sheet_.chosen().size()),
                         static_cast<int>(sheet_.problems().size()));
    showText(*state_, dotted(dotted(chosen, page), waiting));
    native::setAccessibleName(*preview_, joinedName(_("Preview"), page));
  }

  HomeworkSheet& sheet_;
  int page_ = 0;
  int missingAnswers_ = 0;
  Subscription subscription_;

  wxTextCtrl* title_ = nullptr;
  wxCheckListBox* problems_ = nullptr;
  PagePreview* preview_ = nullptr;
  wxButton* previous_ = nullptr;
  wxButton* next_ = nullptr;
  wxStaticText* state_ = nullptr;
};

}  // namespace

bool askAboutHomework(wxWindow& parent, HomeworkSheet& sheet, const Display& display) {
  return HomeworkDialog(parent, sheet, display).ShowModal() == wxID_OK;
}

}  // namespace gomoku
