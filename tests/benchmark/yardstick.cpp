#include <wx/app.h>
#include <wx/button.h>
#include <wx/frame.h>
#include <wx/panel.h>
#include <wx/sizer.h>

namespace {

void addBareButtons(wxFrame& frame) {
  constexpr int kLines = 15;
  auto* const panel = new wxPanel(&frame);
  auto* const grid = new wxGridSizer(kLines);
  for (int index = 0; index < kLines * kLines; ++index) {
    grid->Add(new wxButton(panel, wxID_ANY, wxString(), wxDefaultPosition, wxDefaultSize,
                           wxBORDER_NONE | wxBU_EXACTFIT | wxBU_NOTEXT),
              wxSizerFlags().Expand());
  }
  panel->SetSizer(grid);
}

/// What the desktop benchmark compares with: an empty frame, which is the least that a wxWidgets
/// program can cost, or with the argument "buttons" a board of buttons as the toolkit makes them.
class YardstickApp final : public wxApp {
 public:
  bool OnInit() override {
    auto* const frame = new wxFrame(nullptr, wxID_ANY, "Yardstick", wxDefaultPosition, {664, 790});
    if (argc > 1 && argv[1] == "buttons") {
      addBareButtons(*frame);
    }
    return frame->Show();
  }
};

}  // namespace

wxIMPLEMENT_APP(YardstickApp);
