#include <wx/app.h>
#include <wx/button.h>
#include <wx/frame.h>
#include <wx/panel.h>
#include <wx/sizer.h>

namespace {

/// What a board of real buttons costs as the toolkit makes them, with no labels, menus or art: the
/// desktop benchmark's second yardstick.
class BareButtonsApp final : public wxApp {
 public:
  bool OnInit() override {
    constexpr int kLines = 15;
    auto* const frame = new wxFrame(nullptr, wxID_ANY, "Buttons", wxDefaultPosition, {664, 790});
    auto* const panel = new wxPanel(frame);
    auto* const grid = new wxGridSizer(kLines);
    for (int index = 0; index < kLines * kLines; ++index) {
      grid->Add(new wxButton(panel, wxID_ANY, wxString(), wxDefaultPosition, wxDefaultSize,
                             wxBORDER_NONE | wxBU_EXACTFIT | wxBU_NOTEXT),
                wxSizerFlags().Expand());
    }
    panel->SetSizer(grid);
    return frame->Show();
  }
};

}  // namespace

wxIMPLEMENT_APP(BareButtonsApp);
