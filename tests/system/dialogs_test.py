#!/usr/bin/python3
"""The dialogs, with a screen reader's bus attached: none outlives the boss key or complains."""

import time
import unittest

import pyatspi

from desktop import NINE_MOVE_KEYS, Gomoku, active_title, main, visible_windows, wait_for


class Dialogs(unittest.TestCase):
    def test_the_boss_key_leaves_no_dialog_showing(self):
        for keys, title, inside in (
                ("ctrl+o", "Open a record", "x"),
                ("ctrl+o", "Open a record", "ctrl+l slash"),
                ("ctrl+s", "Save the record", "ctrl+f x"),
                ("ctrl+shift+n", "New game", "alt+m alt+r space"),
                ("ctrl+comma", "Preferences", "space"),
                ("F1", "Rules and keys", "Menu")):
            with self.subTest(title=title, inside=inside), Gomoku() as game:
                game.keys(keys)
                wait_for(lambda: active_title() == title, title)
                game.keys(*inside.split())
                time.sleep(0.3)
                game.keys("Escape", "Escape")
                game.expect("Budget")
                wait_for(lambda: visible_windows(game) == [game.window], "the window alone")

    def test_the_boss_key_hides_every_card_and_button(self):
        def words_on_show() -> set[str]:
            return {name for name in game.names() if name}

        with Gomoku() as game:
            game.keys("Escape", "Escape")
            game.expect("Budget")
            cover = words_on_show()
            game.keys("Shift_L", "Escape", "Escape")
            for keys, sign in ((["ctrl+shift+m"], "Hint"),
                               (["ctrl+shift+n"], None),
                               (NINE_MOVE_KEYS + ["F5"] + NINE_MOVE_KEYS, "Player 2 wins"),
                               (["F8"], "Next mistake"),
                               (["F12"], "Why is it bad?"),
                               (["shift+F8"], "End the practice game"),
                               (["ctrl+u"], "Solution"),
                               (["ctrl+f"], "Erase the earlier games")):
                game.keys(*keys)
                if sign is None:
                    game.answer("Two players", "Up", "Return")
                    continue
                game.expect(sign)
                game.keys("Shift_L", "Escape", "Escape")
                wait_for(lambda: words_on_show() == cover, f"the cover alone after {sign}")
                game.keys("Shift_L", "Escape", "Escape")
                game.expect(sign)

    def test_a_caption_s_key_typed_ahead_reaches_its_control(self):
        with Gomoku() as game:
            game.type_ahead("ctrl+shift+n", "alt+m", "alt+r", "Down", "Return")
            game.expect("Standard, 15×15")

    def test_tab_typed_ahead_reaches_the_buttons_of_a_new_card(self):
        with Gomoku() as game:
            game.type_ahead("ctrl+u", "Tab", "Tab", "Tab")
            wait_for(lambda: game.focused_name() == "Solution", "the focus on Solution")

    def test_the_preferences_keep_the_keyboard_while_the_language_changes(self):
        with Gomoku() as game:
            # The side pane's tabs are made anew too.
            game.keys("ctrl+2", "ctrl+1", "ctrl+comma")
            wait_for(lambda: active_title() == "Preferences", "the preferences")
            for _ in range(3):
                game.keys(*["Down"] * 4, *["Up"] * 4)
            game.keys("Down", "Down")
            game.expect("輪到黑方")
            time.sleep(0.5)
            self.assertEqual(active_title(), "設定")
            game.keys("Escape")
            wait_for(lambda: active_title() == "五子棋", "the window")
            game.keys("space")
            game.expect("輪到白方")

    def test_the_help_closes_without_a_complaint(self):
        def listen(_):
            pass
        pyatspi.Registry.registerEventListener(listen, "object", "window")
        self.addCleanup(pyatspi.Registry.deregisterEventListener, listen, "object", "window")
        with Gomoku() as game:
            for key in ("F1", "ctrl+comma"):
                game.keys(key)
                game.answer("Close", "Escape")
            game.keys("space")
            game.expect("White to move")


main()
