#include "window.hpp"

#include <gtk/gtk.h>
#include <wx/app.h>
#include <wx/dialog.h>
#include <wx/evtloop.h>
#include <wx/timer.h>
#include <wx/weakref.h>

#include <algorithm>

namespace gomoku::test {
namespace {

GLogWriterOutput failOnGtkWarning(GLogLevelFlags level, const GLogField* fields, gsize count,
                                  gpointer /*data*/) {
  if ((level & (G_LOG_LEVEL_ERROR | G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING)) != 0) {
    gchar* const text = g_log_writer_format_fields(level, fields, count, FALSE);
    BOOST_ERROR(text);
    g_free(text);
  }
  return G_LOG_WRITER_HANDLED;
}

struct Toolkit {
  void setup() {
    g_log_set_writer_func(failOnGtkWarning, nullptr, nullptr);
    wxApp::SetInstance(new wxApp);
    auto& suite = boost::unit_test::framework::master_test_suite();
    BOOST_REQUIRE(wxEntryStart(suite.argc, suite.argv));
    wxTheApp->SetExitOnFrameDelete(false);
    wxSetAssertHandler([](const wxString& file, int line, const wxString&, const wxString& test,
                          const wxString& text) {
      BOOST_ERROR("wx assertion at " << file.utf8_string() << ':' << line << ' '
                                     << test.utf8_string() << ' ' << text.utf8_string());
    });
    loop = std::make_unique<wxGUIEventLoop>();
    wxEventLoopBase::SetActive(loop.get());
  }

  void teardown() {
    wxEventLoopBase::SetActive(nullptr);
    loop.reset();
    wxEntryCleanup();
  }

  std::unique_ptr<wxGUIEventLoop> loop;
};

wxWindow* findNamed(wxWindow& parent, const std::string& prefix) {
  for (wxWindow* child : parent.GetChildren()) {
    if (!child->IsShown()) {
      continue;
    }
    if (accessibleName(child).starts_with(prefix)) {
      return child;
    }
    if (wxWindow* const found = findNamed(*child, prefix)) {
      return found;
    }
  }
  return nullptr;
}

void collectButtons(const wxWindow& parent, std::vector<const wxWindow*>& found) {
  for (const wxWindow* const child : parent.GetChildren()) {
    if (!child->IsShown() || dynamic_cast<const BoardPanel*>(child) != nullptr) {
      continue;
    }
    if (dynamic_cast<const wxAnyButton*>(child) != nullptr) {
      found.push_back(child);
    }
    collectButtons(*child, found);
  }
}

wxDialog* activeDialog() {
  for (wxWindow* window : wxTopLevelWindows) {
    auto* const dialog = dynamic_cast<wxDialog*>(window);
    if (dialog != nullptr && dialog->IsShown() && dialog->IsActive()) {
      return dialog;
    }
  }
  return nullptr;
}

}  // namespace

BOOST_TEST_GLOBAL_FIXTURE(Toolkit);

bool eventually(const std::function<bool()>& condition) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(10);
  do {
    while (gtk_events_pending() != FALSE) {
      gtk_main_iteration();
    }
    wxTheApp->ProcessPendingEvents();
    wxTheApp->ProcessIdle();
    if (condition()) {
      return true;
    }
    wxMilliSleep(2);
  } while (std::chrono::steady_clock::now() < deadline);
  return false;
}

std::string accessibleName(const wxWindow* window) {
  const char* const name = window != nullptr && window->GetHandle() != nullptr
                               ? atk_object_get_name(gtk_widget_get_accessible(window->GetHandle()))
                               : nullptr;
  return name != nullptr ? name : "";
}

void pause() {
  int rounds = 0;
  eventually([&] { return ++rounds == 50; });
}

bool textFits(const wxWindow& label) {
  PangoLayout* const layout = gtk_label_get_layout(GTK_LABEL(label.GetHandle()));
  wxSize needed;
  pango_layout_get_pixel_size(layout, &needed.x, &needed.y);
  return needed.x <= label.GetSize().x && needed.y <= label.GetSize().y;
}

Window::Window() {
  wxSetEnv("XDG_CONFIG_HOME", (home() / "config").wstring());
  wxSetEnv("XDG_DATA_HOME", (home() / "data").wstring());
  launch();
  input.MouseMove(0, 0);
}

Window::~Window() {
  close();
}

void Window::relaunch(const std::function<void()>& whileClosed) {
  close();
  whileClosed();
  launch();
}

void Window::launch() {
  program_ = std::make_unique<DesktopGame>();
  BOOST_REQUIRE(eventually([this] { return frame().IsActive(); }));
}

void Window::close() {
  const wxWeakRef<wxWindow> window(&frame());
  frame().Close(true);
  eventually([&] { return window == nullptr; });
  program_.reset();
}

void Window::press(int key, int modifiers) {
  input.Char(key, modifiers);
  eventually([] { return true; });
}

void Window::pointAt(const wxWindow& target) {
  const wxRect rect = target.GetScreenRect();
  input.MouseMove(rect.GetPosition() + rect.GetSize() / 2);
}

void Window::click(const wxWindow& target) {
  pointAt(target);
  input.MouseClick();
}

void Window::playByKeys(const std::string& moves) {
  for (const Point move : points(moves)) {
    const Point from = game().cursor();
    const auto walk = [this](int distance, int back, int forth) {
      for (int step = 0; step < std::abs(distance); ++step) {
        press(distance < 0 ? back : forth);
      }
    };
    walk(move.column - from.column, WXK_LEFT, WXK_RIGHT);
    walk(move.row - from.row, WXK_DOWN, WXK_UP);
    press(WXK_SPACE);
    BOOST_REQUIRE(eventually([&] { return game().board().at(move) != Stone::None; }));
  }
}

wxWindow* Window::named(const std::string& prefix) const {
  return findNamed(frame(), prefix);
}

bool Window::shows(const std::string& prefix) const {
  return eventually([&] { return named(prefix) != nullptr; });
}

bool Window::focusIs(const std::string& prefix) {
  return eventually([&] { return accessibleName(wxWindow::FindFocus()).starts_with(prefix); });
}

void Window::choosePreset(const std::string& preset) {
  constexpr int kPresetCount = 4;
  for (int tries = 0; tries < kPresetCount && accessibleName(wxWindow::FindFocus()) != preset;
       ++tries) {
    press(WXK_DOWN);
    pause();
  }
  BOOST_TEST(focusIs(preset));
}

void Window::startNewGame(const std::string& preset, const std::vector<int>& keys) {
  inDialog('N', wxMOD_CONTROL | wxMOD_SHIFT, [&](wxDialog&) {
    choosePreset(preset);
    for (const int key : keys) {
      press(key);
    }
    input.Char(WXK_RETURN);
  });
}

void Window::startWithMore(char mnemonic, const std::vector<int>& keys) {
  inDialog('N', wxMOD_CONTROL | wxMOD_SHIFT, [&](wxDialog& dialog) {
    if (findNamed(dialog, "Opponent:") == nullptr) {
      press('M', wxMOD_ALT);
    }
    pause();
    press(mnemonic, wxMOD_ALT);
    for (const int key : keys) {
      press(key);
    }
    input.Char(WXK_RETURN);
  });
}

std::vector<std::string> Window::buttons() const {
  std::vector<const wxWindow*> found;
  collectButtons(frame().gameView(), found);
  std::ranges::sort(found, {}, [](const wxWindow* button) {
    return std::pair(button->GetScreenPosition().y, button->GetScreenPosition().x);
  });
  std::vector<std::string> names(found.size());
  std::ranges::transform(found, names.begin(), &accessibleName);
  return names;
}

bool Window::showsButtons(const std::vector<std::string>& names) const {
  if (eventually([&] { return buttons() == names; })) {
    return true;
  }
  BOOST_TEST(buttons() == names, boost::test_tools::per_element());
  return false;
}

void Window::relaunchWith(const std::string& settings) {
  relaunch([&] { writeFile(home() / "config/wxgomoku/settings.ini", settings); });
}

void Window::inDialog(int key, int modifiers, const std::function<void(wxDialog&)>& inside) {
  bool visited = false;
  wxTimer poll;
  poll.Bind(wxEVT_TIMER, [&](wxTimerEvent&) {
    if (wxDialog* const dialog = activeDialog()) {
      poll.Stop();
      visited = true;
      inside(*dialog);
    }
  });
  poll.Start(20);
  press(key, modifiers);
  BOOST_REQUIRE(eventually([&] { return visited && frame().IsActive(); }));
}

}  // namespace gomoku::test
