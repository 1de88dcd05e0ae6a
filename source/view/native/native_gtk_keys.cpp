#include <gtk/gtk.h>
#include <wx/toplevel.h>

#include <array>
#include <string_view>
#include <utility>

#include "gomoku/view/native/native.hpp"

namespace gomoku::native {
namespace {

using OwnedEvent = std::unique_ptr<GdkEvent, void (*)(GdkEvent*)>;

/// X11 and Wayland number the keys alike, row by row.
char usKeyAt(guint code) {
  constexpr std::array<std::pair<guint, std::string_view>, 4> kRows{
      {{10, "1234567890"}, {24, "QWERTYUIOP"}, {38, "ASDFGHJKL"}, {52, "ZXCVBNM,"}}};
  for (const auto& [first, keys] : kRows) {
    if (code >= first && code < first + keys.size()) {
      return keys[code - first];
    }
  }
  return '\0';
}

bool isLatinLayout(int group) {
  constexpr guint kKeyD = 40;
  guint symbol = 0;
  gdk_keymap_translate_keyboard_state(gdk_keymap_get_for_display(gdk_display_get_default()), kKeyD,
                                      GdkModifierType(), group, &symbol, nullptr, nullptr, nullptr);
  return symbol < 0x80;
}

/// GTK would look for a mnemonic in the layout's own alphabet.
bool activatesLatinMnemonic(GtkWidget* window, const GdkEventKey& event) {
  const char key = usKeyAt(event.hardware_keycode);
  return (event.state & gtk_accelerator_get_default_mod_mask()) == GDK_MOD1_MASK && key != '\0' &&
         GTK_IS_WINDOW(window) && !isLatinLayout(event.group) &&
         gtk_window_mnemonic_activate(GTK_WINDOW(window), gdk_keyval_to_lower(key),
                                      GDK_MOD1_MASK) != FALSE;
}

/// Tab does, and so does Alt with the underlined letter of a caption.
bool mayMoveFocus(const GdkEventKey& event) {
  return event.keyval == GDK_KEY_Tab || event.keyval == GDK_KEY_ISO_Left_Tab ||
         (event.state & GDK_MOD1_MASK) != 0;
}

/// Does the toolkit's own idle work for a window and the controls in it. It sends no idle event.
void doIdleWork(wxWindow& window) {
  window.OnInternalIdle();
  for (wxWindow* const child : window.GetChildren()) {
    if (!child->IsTopLevel()) {
      doIdleWork(*child);
    }
  }
}

/// wxWidgets puts new controls into the Tab order, and ties captions to them, only when the program
/// is idle. Keys that were typed ahead arrive before that, and would miss those controls.
void updateTabOrder(GtkWidget* target) {
  for (wxWindow* const window : wxTopLevelWindows) {
    if (window->GetHandle() == gtk_widget_get_toplevel(target)) {
      doIdleWork(*window);
      return;
    }
  }
}

/// While a Wayland compositor fades a closed dialog out, no window has the keyboard, and the boss
/// key's second Escape would be lost. So the first only makes the dialog invisible, and reaches it
/// when the time for a second has passed, or in place of the next key.
class HeldEscape {
 public:
  HeldEscape() = default;
  HeldEscape(const HeldEscape&) = delete;
  HeldEscape& operator=(const HeldEscape&) = delete;
  ~HeldEscape() { forget(); }

  bool isBeingDelivered() const { return delivering_; }

  /// False if this Escape is to go its usual way.
  bool hold(GtkWidget* window, const GdkEventKey& escape) {
    const bool isWayland =
        std::string_view(G_OBJECT_TYPE_NAME(gdk_display_get_default())) == "GdkWaylandDisplay";
    GtkWidget* const grab = gtk_grab_get_current();
    if (!isWayland || !GTK_IS_WINDOW(window) || (grab != nullptr && grab != window) ||
        gtk_window_get_transient_for(GTK_WINDOW(window)) == nullptr) {
      return false;
    }
    event_.reset(gdk_event_copy(reinterpret_cast<const GdkEvent*>(&escape)));
    g_set_weak_pointer(&dialog_, window);
    gtk_widget_set_opacity(window, 0);
    timer_ = g_timeout_add(BossKey::kWindow.count(), &HeldEscape::onTime, this);
    return true;
  }

  /// False if none was held.
  bool deliver() {
    const OwnedEvent event = std::move(event_);
    GtkWidget* const dialog = dialog_;
    forget();
    if (dialog != nullptr) {
      gtk_widget_set_opacity(dialog, 1);
      delivering_ = true;
      gtk_main_do_event(event.get());
      delivering_ = false;
    }
    return dialog != nullptr;
  }

 private:
  static gboolean onTime(gpointer self) {
    static_cast<HeldEscape*>(self)->deliver();
    return G_SOURCE_REMOVE;
  }

  void forget() {
    g_clear_handle_id(&timer_, g_source_remove);
    g_clear_weak_pointer(&dialog_);
  }

  OwnedEvent event_{nullptr, gdk_event_free};
  GtkWidget* dialog_ = nullptr;
  guint timer_ = 0;
  bool delivering_ = false;
};

/// Snoopers are deprecated, but GTK 3 has no other hook that runs before menus and dialogs.
class Snooper final : public KeyWatch {
 public:
  Snooper(const Snooper&) = delete;
  Snooper& operator=(const Snooper&) = delete;

  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  explicit Snooper(std::function<void(KeyStroke)> report)
      : report_(std::move(report)), id_(gtk_key_snooper_install(&Snooper::onKey, this)) {}
  ~Snooper() override { gtk_key_snooper_remove(id_); }

 private:
  /// The snooper that was installed last runs first.
  void goFirst() {
    gtk_key_snooper_remove(std::exchange(id_, gtk_key_snooper_install(&Snooper::onKey, this)));
  }
  G_GNUC_END_IGNORE_DEPRECATIONS

  static gboolean onKey(GtkWidget* target, GdkEventKey* event, gpointer self) {
    return static_cast<gboolean>(static_cast<Snooper*>(self)->takes(target, *event));
  }

  bool takes(GtkWidget* target, const GdkEventKey& event) {
    const bool isEscape = event.keyval == GDK_KEY_Escape;
    if (held_.isBeingDelivered() || isSeenAgain(event)) {
      return false;
    }
    if (event.type != GDK_KEY_PRESS) {
      if (isEscape) {
        report_(KeyStroke::EscapeUp);
      }
      return false;
    }
    report_(isEscape ? KeyStroke::EscapeDown : KeyStroke::OtherDown);
    if (held_.deliver()) {
      // Its release will come while no window has the keyboard.
      report_(KeyStroke::EscapeUp);
      return true;
    }
    if (mayMoveFocus(event)) {
      updateTabOrder(target);
    }
    return isEscape ? held_.hold(target, event) : activatesLatinMnemonic(target, event);
  }

  /// An input method hands back the keys that it has no use for, later and out of turn.
  bool isSeenAgain(const GdkEventKey& event) {
    constexpr guint kHandedBack = 1U << 25U;  // The same in fcitx and IBus.
    if ((event.state & kHandedBack) == 0) {
      newest_ = event.time;
    } else if (event.time <= newest_) {
      return true;
    } else {
      // Its own snooper had this key first, and would keep an Escape that ends a composition.
      goFirst();
    }
    return false;
  }

  guint32 newest_ = 0;
  HeldEscape held_;
  std::function<void(KeyStroke)> report_;
  guint id_;
};

}  // namespace

KeyStyle keyStyle() {
  return KeyStyle::Pc;
}

KeyIdentity identify(const wxKeyEvent& event) {
  const OwnedEvent current(gtk_get_current_event(), gdk_event_free);
  const int group = current && current->type == GDK_KEY_PRESS ? current->key.group : 0;
  return {gdk_keyval_to_unicode(event.GetRawKeyCode()), usKeyAt(event.GetRawKeyFlags()),
          isLatinLayout(group)};
}

std::unique_ptr<KeyWatch> watchKeys(std::function<void(KeyStroke)> report) {
  return std::make_unique<Snooper>(std::move(report));
}

}  // namespace gomoku::native
