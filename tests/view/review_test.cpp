#include <wx/clipbrd.h>

#include "support/records.hpp"
#include "view/accelerators.hpp"
#include "window.hpp"

namespace gomoku::test {

BOOST_FIXTURE_TEST_SUITE(review, Window)

BOOST_AUTO_TEST_CASE(undo_and_both_redo_keys_move_the_stones_and_the_mark) {
  playByKeys("h8 i9");
  for (const auto& [key, modifiers] :
       {std::pair<int, int>{'Y', wxMOD_CONTROL}, {'Z', wxMOD_CONTROL | wxMOD_SHIFT}}) {
    press('Z', wxMOD_CONTROL);
    BOOST_TEST(focusIs("I9, empty, White to move, I9 is taken back"));
    BOOST_TEST(board().scene().cells.at(at("h8")).lastMove);
    press(key, modifiers);
    BOOST_TEST(focusIs("I9, white"));
  }
  relaunch();
  BOOST_TEST(focusIs("I9, white, Black to move, Your game is back"));
}

BOOST_AUTO_TEST_CASE(the_move_list_steps_by_keyboard_and_leaves_the_arrows_to_the_board) {
  playByKeys("h8 i9 j9");
  BOOST_TEST(named("Move list") == nullptr);
  press('L', wxMOD_CONTROL);
  BOOST_TEST(shows("Move list"));
  press(WXK_UP);
  BOOST_TEST(focusIs("J10"));
  press(WXK_TAB);
  BOOST_TEST(eventually([&] { return frame().gameView().paneHasKeyboard(); }));
  press(WXK_UP);
  BOOST_TEST(shows("Moves: 2"));
  press(WXK_LEFT, wxMOD_ALT);
  BOOST_TEST(shows("Moves: 1"));
  press(WXK_DOWN);
  BOOST_TEST(shows("Moves: 2"));
  press(WXK_RETURN);
  press(WXK_SPACE);
  BOOST_TEST(focusIs("J10, black, White to move, Move 3: Black J10, variation 2 of 2"));
  press(WXK_UP, wxMOD_ALT);
  BOOST_TEST(shows("J9, black"));
  click(*named("Delete"));
  BOOST_TEST(shows("The variation is deleted"));
  press(WXK_UP);
  BOOST_TEST(focusIs("J11"));
}

BOOST_AUTO_TEST_CASE(a_comment_takes_the_keys_that_would_play) {
  playByKeys("h8");
  press('K', wxMOD_CONTROL);
  BOOST_TEST(eventually([&] { return frame().gameView().paneHasKeyboard(); }));
  input.Text("a1 b");
  BOOST_TEST(eventually([&] { return game().timeline().notes().comment == "a1 b"; }));
  press(WXK_ESCAPE);
  BOOST_TEST(focusIs("H8, black"));
}

BOOST_AUTO_TEST_CASE(a_copied_game_pastes_back_and_other_text_is_refused) {
  playByKeys("h8 i9");
  press('C', wxMOD_CONTROL);
  press('N', wxMOD_CONTROL);
  BOOST_TEST(shows("Moves: 0"));
  press('V', wxMOD_CONTROL);
  BOOST_TEST(shows("Moves: 2"));
  {
    const wxClipboardLocker clipboard;
    wxTheClipboard->SetData(new wxTextDataObject("Dear all,"));
  }
  press('V', wxMOD_CONTROL);
  BOOST_TEST(shows("The text cannot be pasted"));
  BOOST_TEST(shows("Moves: 2"));
}

BOOST_AUTO_TEST_CASE(a_file_of_several_games_lets_the_player_choose) {
  writeFile(home() / "two.sgf", "(;B[aa])(;B[hh];W[ig]LB[gg:<b>&A])");
  frame().openSoon((home() / "two.sgf").wstring());
  inDialog(WXK_SHIFT, wxMOD_NONE, [this](wxDialog&) {
    press(WXK_DOWN);
    input.Char(WXK_RETURN);
  });
  BOOST_TEST(shows("Opened two.sgf."));
  BOOST_TEST(shows("G9, empty, label <b>&A"));
}

BOOST_AUTO_TEST_CASE(what_can_do_nothing_is_greyed_and_its_key_still_answers) {
  const auto undoIsEnabled = [&] { return frame().GetMenuBar()->IsEnabled(idOf(Command::Undo)); };
  BOOST_TEST(!undoIsEnabled());
  press('Z', wxMOD_CONTROL);
  BOOST_TEST(shows("There is nothing to undo."));
  playByKeys("h8");
  BOOST_TEST(undoIsEnabled());
}

BOOST_AUTO_TEST_CASE(a_long_comment_is_edited_a_part_at_a_time) {
  const std::string comment = repeated("好棋 ", 3000);
  writeFile(home() / "long.sgf", "(;B[hh]C[" + comment + "])");
  frame().openSoon((home() / "long.sgf").wstring());
  BOOST_TEST(shows("Opened long.sgf."));
  press('K', wxMOD_CONTROL);
  BOOST_TEST(shows("Part, of 7"));
  input.Text("end");
  BOOST_TEST(eventually([&] { return game().timeline().notes().comment == comment + "end"; }));
  press('Z', wxMOD_CONTROL);
  BOOST_TEST(eventually([&] { return game().timeline().notes().comment == comment; }));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace gomoku::test
