#include <wx/app.h>
#include <wx/frame.h>

namespace {

/// The least that a wxWidgets program can cost: the desktop benchmark's yardstick.
class EmptyApp final : public wxApp {
 public:
  bool OnInit() override {
    return (new wxFrame(nullptr, wxID_ANY, "Empty", wxDefaultPosition, {664, 790}))->Show();
  }
};

}  // namespace

wxIMPLEMENT_APP(EmptyApp);
