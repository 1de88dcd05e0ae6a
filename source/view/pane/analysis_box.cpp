#include "view/pane/analysis_box.hpp"

#include <wx/intl.h>
#include <wx/sizer.h>

#include <algorithm>
#include <utility>

#include "gomoku/text/analysis_text.hpp"
#include "gomoku/text/engine_text.hpp"
#include "gomoku/text/game_text.hpp"
#include "gomoku/view/native/native.hpp"
#include "view/accelerators.hpp"
#include "view/controls.hpp"
#include "view/pane/pane_page.hpp"

namespace gomoku {

AnalysisBox::AnalysisBox(wxWindow& parent, ViewContext context, AnalysisInput& input)
    : wxPanel(&parent),
      context_(std::move(context)),
      switch_(new wxCheckBox(this, wxID_ANY, _("Live analysis"))),
      depth_(createLabel(*this, wxALIGN_RIGHT | wxST_ELLIPSIZE_END)),
      lines_(new wxListBox(this, wxID_ANY, wxDefaultPosition, FromDIP(wxSize(100, 78)))),
      addLine_(createPaneButton(*this, wxID_ANY, _("Add the line"))),
      countCaption_(new wxStaticText(this, wxID_ANY, _("Lines:"))),
      count_(new wxChoice(this, wxID_ANY)),
      engines_(createPaneButton(*this, idOf(Command::ManageEngines), _("Engines..."))) {
  switch_->SetToolTip(keyNameOf(Command::ToggleAnalysis));
  addLine_->SetToolTip(keyNameOf(Command::AddLine));
  native::setAccessibleName(*lines_, _("Best lines"));
  native::setAccessibleName(*count_, _("Lines:"));
  for (int count = 1; count <= Preferences::kMostAnalysisLines; ++count) {
    count_->Append(std::to_string(count));
  }
  layOut();

  switch_->Bind(wxEVT_CHECKBOX,
                [this](wxCommandEvent&) { context_.commands.execute(Command::ToggleAnalysis); });
  count_->Bind(wxEVT_CHOICE,
               [&input](wxCommandEvent& event) { input.setLineCount(event.GetSelection() + 1); });
  lines_->Bind(wxEVT_LISTBOX, [&input](wxCommandEvent& event) {
    if (event.GetSelection() >= 0) {
      input.selectLine(event.GetSelection());
    }
  });
  const auto addSelectedLine = [this, &input] {
    input.addLine(std::max(lines_->GetSelection(), 0));
  };
  onActivation(*lines_, addSelectedLine);
  addLine_->Bind(wxEVT_BUTTON, [addSelectedLine](wxCommandEvent&) { addSelectedLine(); });
}

void AnalysisBox::layOut() {
  const auto inRow = wxSizerFlags().CentreVertical();
  depth_->SetMinSize({1, GetTextExtent(_("Live analysis")).y});
  auto* heading = new wxBoxSizer(wxHORIZONTAL);
  heading->Add(switch_, inRow);
  heading->Add(depth_, wxSizerFlags(inRow).Proportion(1));

  auto* settings = new wxBoxSizer(wxHORIZONTAL);
  settings->Add(addLine_, wxSizerFlags(inRow).Border(wxTOP, FromDIP(4)));
  settings->AddStretchSpacer();
  for (wxWindow* const control :
       std::initializer_list<wxWindow*>{countCaption_, count_, engines_}) {
    settings->Add(control, wxSizerFlags(inRow).Border(wxLEFT | wxTOP, FromDIP(4)));
  }

  SetSizer(new wxBoxSizer(wxVERTICAL));
  GetSizer()->Add(heading, wxSizerFlags().Expand());
  GetSizer()->Add(lines_, wxSizerFlags().Expand().Border(wxTOP, FromDIP(4)));
  GetSizer()->Add(settings, wxSizerFlags().Expand());
}

bool AnalysisBox::update() {
  const Activity& activity = context_.display.activity();
  const LiveAnalysis* const live = activity.analysis();
  const bool isOn = live != nullptr && live->isOn();
  switch_->SetValue(isOn);
  showLines(isOn ? live->latest() : engine::Analysis());
  count_->SetSelection(context_.display.preferences().analysisLines - 1);

  const bool hasLines = isOn && !isFinished(activity.position());
  bool changes = fitLines();
  for (wxWindow* const control :
       std::initializer_list<wxWindow*>{lines_, countCaption_, count_, engines_}) {
    changes |= showControl(*control, hasLines, context_.leave);
  }
  changes |=
      showControl(*addLine_, hasLines && activity.kind() == ActivityKind::Study, context_.leave);
  if (changes) {
    fitHeight(*this);
  }
  return changes;
}

void AnalysisBox::showLines(const engine::Analysis& analysis) {
  std::vector<wxString> rows;
  int aimedRow = wxNOT_FOUND;
  for (const engine::Line& line : analysis.lines) {
    if (line.moves.front() == context_.display.activity().aimedPoint()) {
      aimedRow = static_cast<int>(rows.size());
    }
    rows.push_back(analysedLineText(analysis, line));
  }
  const wxEventBlocker quiet(lines_, wxEVT_LISTBOX);
  showRows(*lines_, rows);
  // The selection stays with its move while the lines change places.
  if (aimedRow == wxNOT_FOUND) {
    lines_->SetSelection(wxNOT_FOUND);
  } else if (aimedRow != lines_->GetSelection()) {
    native::selectRow(*lines_, aimedRow);
  }

  const EngineList& engines = context_.display.preferences().engines;
  const OutsideEngine* const outside = rows.empty() ? nullptr : engines.named(engines.analyst);
  const wxString depth =
      analysis.depth > 0 ? wxString::Format(_("Depth %d"), analysis.depth) : wxString();
  showText(*depth_, dotted(outside != nullptr ? engineNameText(*outside) : wxString(), depth));
}

/// Beyond a few lines the list scrolls, so that the tree and the comment stay on the screen.
bool AnalysisBox::fitLines() {
  const int rows = std::clamp(context_.display.preferences().analysisLines, 3, 5);
  const wxSize wanted(FromDIP(100), rows * (GetCharHeight() + FromDIP(7)) + FromDIP(6));
  const bool changes = wanted != lines_->GetMinSize();
  lines_->SetMinSize(wanted);
  return changes;
}

}  // namespace gomoku
