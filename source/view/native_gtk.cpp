#include <gtk/gtk.h>

#include "gomoku/view/native.hpp"

namespace gomoku::native {
namespace {

GtkStyleProvider* bareStyle() {
  static GtkCssProvider* const provider = [] {
    GtkCssProvider* css = gtk_css_provider_new();
    gtk_css_provider_load_from_data(css, "* { all: unset; }", -1, nullptr);
    return css;
  }();
  return GTK_STYLE_PROVIDER(provider);
}

/// Snoopers are deprecated, but GTK 3 has no other hook that runs before menus and dialogs.
class Snooper final : public KeyWatch {
 public:
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  explicit Snooper(std::function<void(KeyStroke)> report)
      : report_(std::move(report)), id_(gtk_key_snooper_install(&Snooper::onKey, this)) {}
  ~Snooper() override { gtk_key_snooper_remove(id_); }
  G_GNUC_END_IGNORE_DEPRECATIONS

  Snooper(const Snooper&) = delete;
  Snooper& operator=(const Snooper&) = delete;

 private:
  static gboolean onKey(GtkWidget* /*target*/, GdkEventKey* event, gpointer self) {
    const bool down = event->type == GDK_KEY_PRESS;
    const auto& report = static_cast<Snooper*>(self)->report_;
    if (event->keyval == GDK_KEY_Escape) {
      report(down ? KeyStroke::EscapeDown : KeyStroke::EscapeUp);
    } else if (down) {
      report(KeyStroke::OtherDown);
    }
    return FALSE;
  }

  std::function<void(KeyStroke)> report_;
  guint id_;
};

}  // namespace

wxButton* createCell(wxWindow& board, const CellPainter& /*paint*/) {
  auto* cell = new wxButton(&board, wxID_ANY, wxString(), wxDefaultPosition, wxSize(1, 1),
                            wxBORDER_NONE | wxBU_EXACTFIT | wxBU_NOTEXT);
  gtk_style_context_add_provider(gtk_widget_get_style_context(cell->GetHandle()), bareStyle(),
                                 GTK_STYLE_PROVIDER_PRIORITY_USER);
  return cell;
}

void setAccessibleName(wxWindow& window, const wxString& name) {
  atk_object_set_name(gtk_widget_get_accessible(window.GetHandle()), name.utf8_str());
}

std::unique_ptr<KeyWatch> watchKeys(std::function<void(KeyStroke)> report) {
  return std::make_unique<Snooper>(std::move(report));
}

}  // namespace gomoku::native
