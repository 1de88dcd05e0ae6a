#include <gtk/gtk.h>

#include <map>
#include <set>

#include "window.hpp"

namespace gomoku::test {
namespace {

using FontNames = std::set<std::string>;

/// The fonts in which a layout draws its Han characters and their punctuation.
void collectHanFonts(PangoLayout* layout, FontNames& fonts) {
  PangoLayoutIter* const runs = pango_layout_get_iter(layout);
  do {
    const PangoLayoutRun* const run = pango_layout_iter_get_run_readonly(runs);
    if (run != nullptr && run->item->analysis.script == PANGO_SCRIPT_HAN) {
      PangoFontDescription* const font = pango_font_describe(run->item->analysis.font);
      // The language matters too, since each of these fonts can give the others' shapes.
      fonts.insert(std::string(pango_font_description_get_family(font)) + " in " +
                   pango_language_to_string(run->item->analysis.language));
      pango_font_description_free(font);
    }
  } while (pango_layout_iter_next_run(runs) != FALSE);
  pango_layout_iter_free(runs);
}

void collectLabelFonts(GtkWidget* widget, gpointer fonts) {
  if (GTK_IS_LABEL(widget)) {
    collectHanFonts(gtk_label_get_layout(GTK_LABEL(widget)), *static_cast<FontNames*>(fonts));
  }
  if (GTK_IS_MENU_ITEM(widget)) {
    if (GtkWidget* const menu = gtk_menu_item_get_submenu(GTK_MENU_ITEM(widget))) {
      collectLabelFonts(menu, fonts);
    }
  }
  if (GTK_IS_CONTAINER(widget)) {
    gtk_container_forall(GTK_CONTAINER(widget), collectLabelFonts, fonts);
  }
}

std::string listed(const FontNames& fonts) {
  std::string text;
  for (const std::string& font : fonts) {
    text += (text.empty() ? "" : ", ") + font;
  }
  return text;
}

/// Those of all its labels, buttons, tabs and menus.
std::string hanFontsIn(const wxWindow& window) {
  FontNames fonts;
  collectLabelFonts(window.GetHandle(), &fonts);
  return listed(fonts);
}

/// That of a text in a new context, which this releases.
std::string hanFontOf(PangoContext* context) {
  PangoLayout* const layout = pango_layout_new(context);
  PangoFontDescription* const font = pango_font_description_from_string("Sans 10");
  pango_layout_set_font_description(layout, font);
  pango_layout_set_text(layout, "骨，直。", -1);
  FontNames fonts;
  collectHanFonts(layout, fonts);
  pango_font_description_free(font);
  g_object_unref(layout);
  g_object_unref(context);
  return listed(fonts);
}

struct Fonts : Window {
  void relaunchIn(const std::string& code) { relaunchWith("language=" + code); }

  const std::string traditional = "Noto Sans CJK TC in zh-tw";
  const std::string simplified = "Noto Sans CJK SC in zh-cn";
  const std::string japanese = "Noto Sans CJK JP in ja";
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(han_fonts, Fonts)

BOOST_AUTO_TEST_CASE(each_language_starts_with_its_own_font) {
  for (const auto& [code, font] : std::map<std::string, std::string>{
           {"zh_TW", traditional}, {"zh_CN", simplified}, {"ja", japanese}}) {
    relaunchIn(code);
    BOOST_TEST(hanFontsIn(frame()) == font);
    // These are how wxWidgets makes a context for painting, and how a text view makes its own.
    BOOST_TEST(hanFontOf(pango_font_map_create_context(pango_cairo_font_map_get_default())) ==
               font);
    BOOST_TEST(hanFontOf(gtk_widget_create_pango_context(frame().GetHandle())) == font);
  }
}

BOOST_AUTO_TEST_CASE(the_font_follows_a_change_of_language_in_the_window_and_the_open_dialog) {
  relaunchIn("zh_TW");
  inDialog(',', wxMOD_CONTROL, [this](wxDialog& dialog) {
    BOOST_TEST(hanFontsIn(dialog) == traditional);
    for (const std::string& font : {simplified, japanese}) {
      pause();
      press(WXK_DOWN);
      BOOST_TEST(eventually([&] { return hanFontsIn(frame()) == font; }), font);
      BOOST_TEST(hanFontsIn(dialog) == font);
    }
    press(WXK_ESCAPE);
  });
}

BOOST_AUTO_TEST_CASE(the_help_and_a_game_back_from_under_the_cover_have_it_too) {
  relaunchIn("zh_TW");
  inDialog(WXK_F1, wxMOD_NONE, [this](wxDialog& dialog) {
    BOOST_TEST(hanFontsIn(dialog) == traditional);
    press(WXK_ESCAPE);
  });
  for (const bool covered : {true, false}) {
    press(WXK_UP);
    press(WXK_ESCAPE);
    press(WXK_ESCAPE);
    BOOST_REQUIRE(eventually([&] { return board().IsShownOnScreen() != covered; }));
    BOOST_TEST(hanFontsIn(frame()) == traditional);
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace gomoku::test
