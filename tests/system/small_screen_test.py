#!/usr/bin/python3
"""On 1366 by 768 at 200%, every window lies on the screen. on_desktop.sh is given that SCREEN."""

import time
import unittest

from desktop import NINE_MOVE_KEYS, Gomoku, active_title, main, run, wait_for


def active_window_fits() -> bool:
    window = run("xdotool", "getactivewindow").strip()
    facts = dict(line.strip().split(":", 1) for line in run("xwininfo", "-id", window).splitlines()
                 if ":" in line)
    x, y, width, height = (int(facts[name]) for name in (
        "Absolute upper-left X", "Absolute upper-left Y", "Width", "Height"))
    return x >= 0 and y >= 0 and x + width <= 1366 and y + height <= 768


class SmallScreen(unittest.TestCase):
    def test_every_window_fits(self):
        self.assertEqual(run("xdotool", "getdisplaygeometry").split(), ["1366", "768"])
        for language in ("en", "zh_TW"):
            with Gomoku(GDK_SCALE="2", LANGUAGE=language) as game:
                name = active_title()
                game.keys(*NINE_MOVE_KEYS)
                wait_for(active_window_fits, "the window fit")
                for keys in ("ctrl+shift+n", "F1", "ctrl+comma", "alt+h a", "ctrl+o",
                             "ctrl+s"):
                    with self.subTest(language=language, keys=keys):
                        game.keys(*keys.split())
                        wait_for(lambda: active_title() not in ("", name), "the dialog")
                        try:
                            wait_for(active_window_fits, "the dialog fit", 5)
                        finally:
                            game.keys("Escape")
                            wait_for(lambda: active_title() == name, "the window")
                game.keys("ctrl+l", "ctrl+shift+n")
                wait_for(lambda: active_title() not in ("", name), "the dialog")
                game.keys("alt+m")
                time.sleep(0.5)
                wait_for(active_window_fits, "the dialog with all its choices fit")
                game.keys("alt+s", "End", "Return")
                wait_for(lambda: any(name.startswith("T20") for name in game.names()), "20 lines")
                wait_for(active_window_fits, "the largest board and the move list fit")
                for keys in ("ctrl+shift+m", "ctrl+u", "ctrl+shift+h"):
                    game.keys(keys)
                    time.sleep(0.5)
                    wait_for(active_window_fits, f"the window fit after {keys}")


main()
