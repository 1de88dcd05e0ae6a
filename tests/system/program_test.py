#!/usr/bin/python3
"""The built program, as a shell and an assistive tool see it."""

import os
import subprocess
import time
import unittest

from desktop import NINE_MOVE_KEYS, PROGRAM, Gomoku, fresh_home, main, run, wait_for


class Program(unittest.TestCase):
    def test_the_command_line_needs_no_display(self):
        headless = {key: value for key, value in os.environ.items() if key != "DISPLAY"}
        self.assertRegex(run(PROGRAM, "--version", env=headless), r"^wxgomoku \d+\.\d+\.\d+$")
        self.assertIn("用法", run(PROGRAM, "--help", env=headless | {"LANG": "zh_TW.UTF-8"}))
        wrong = subprocess.run([PROGRAM, "--what"], env=headless, capture_output=True, text=True)
        self.assertEqual(wrong.returncode, 2)
        self.assertIn("Usage", wrong.stderr)

    def test_the_cover_leaves_nothing_of_the_game_to_a_screen_reader(self):
        with Gomoku() as game:
            game.keys("space", "Escape", "Escape")
            game.expect("Budget")
            wait_for(lambda: "Game" not in game.names(), "the menus go")
            self.assertNotRegex(" | ".join(game.names()), "H8|to move|Moves|Best|Restart|stone")
            game.keys("Left", "Escape", "Escape", "Up", "space")
            game.expect("H8, black", "H9, white")

    def test_the_window_widens_for_the_analysis_every_time(self):
        with Gomoku() as game:
            game.keys("space")
            narrow, _ = game.size()
            # Whether the window manager's answers are mixed up depends on their timing.
            for _ in range(15):
                game.keys("F9")
                game.expect("Depth")
                wait_for(lambda: game.size()[0] > narrow + 300, "the window widen")
                game.keys("F9")
                wait_for(lambda: game.size()[0] == narrow, "the window narrow")
                # A player's next key comes after the window has heard of its new size.
                time.sleep(0.6)

    def test_the_best_result_is_reset_only_after_a_yes(self):
        home = fresh_home()
        with Gomoku(**home) as game:
            game.keys(*NINE_MOVE_KEYS)
            for answer, best in ((["Return"], "Best: 9"), (["Left", "Return"], "Best: none")):
                game.keys("alt+g", "b")
                game.expect("Reset the best result?")
                game.keys(*answer)
                wait_for(lambda: "Cancel" not in game.names(), "the question go")
                game.expect(best)
            game.quit()
        with Gomoku(**home) as game:
            game.expect("Best: none")


main()
