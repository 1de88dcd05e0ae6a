#include "view/pane/analysis_box.hpp"

#include <wx/intl.h>
#include <wx/sizer.h>

#include <algorithm>
#include <utility>

#include "gomoku/text/coach_text.hpp"
#include "gomoku/text/game_text.hpp"
#include "gomoku/view/native/native.hpp"
#include "view/accelerators.hpp"
#include "view/controls.hpp"
#include "view/pane/pane_page.hpp"

namespace gomoku {

AnalysisBox::AnalysisBox(wxWindow& parent, ViewContext context, ReviewInput& input)
    : wxPanel(&parent),
      context_(std::move(context)),
      switch_(new wxCheckBox(this, wxID_ANY, _("Live analysis"))),
      depth_(createLabel(*this, wxALIGN_RIGHT | wxST_ELLIPSIZE_END)),
      lines_(new wxListBox(this, wxID_ANY, wxDefaultPosition,
                           {FromDIP(100), 3 * (GetCharHeight() + FromDIP(10))})) {
  switch_->SetToolTip(keyNameOf(Command::ToggleAnalysis));
  native::setAccessibleName(*lines_, _("Best lines"));
  depth_->SetMinSize({1, GetTextExtent(_("Live analysis")).y});
  auto* heading = new wxBoxSizer(wxHORIZONTAL);
  heading->Add(switch_, wxSizerFlags().CentreVertical());
  heading->Add(depth_, wxSizerFlags(1).CentreVertical());
  SetSizer(new wxBoxSizer(wxVERTICAL));
  GetSizer()->Add(heading, wxSizerFlags().Expand());
  GetSizer()->Add(lines_, wxSizerFlags().Expand().Border(wxTOP, FromDIP(4)));
  switch_->Bind(wxEVT_CHECKBOX,
                [this](wxCommandEvent&) { context_.commands.execute(Command::ToggleAnalysis); });
  lines_->Bind(wxEVT_LISTBOX, [&input](wxCommandEvent& event) {
    if (event.GetSelection() >= 0) {
      input.selectAnalysedLine(event.GetSelection());
    }
  });
}

bool AnalysisBox::update() {
  constexpr std::size_t kLongestLine = 6;
  const Activity& activity = context_.display.activity();
  const LiveAnalysis* const live = activity.analysis();
  const bool isOn = live != nullptr && live->isOn();
  switch_->SetValue(isOn);
  std::vector<wxString> rows;
  for (engine::Line line : isOn ? live->latest().lines : std::vector<engine::Line>()) {
    line.moves.resize(std::min(line.moves.size(), kLongestLine));
    rows.push_back(percentText(chanceOf(line.score)) + "   " + pointsText(line.moves));
  }
  const wxEventBlocker quiet(lines_, wxEVT_LISTBOX);
  showRows(*lines_, rows);
  showText(*depth_,
           rows.empty() ? wxString() : wxString::Format(_("Depth %d"), live->latest().depth));
  const bool changes = showControl(*lines_, isOn && !activity.position().isOver(), context_.leave);
  if (changes) {
    InvalidateBestSize();
  }
  return changes;
}

}  // namespace gomoku
