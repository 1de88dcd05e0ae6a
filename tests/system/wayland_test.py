#!/usr/bin/python3
"""The program as a Wayland client of Weston, which is itself a window that takes X's keys."""

import os
import subprocess
import time
import unittest
from pathlib import Path

from desktop import NINE_MOVE_KEYS, Gomoku, main, wait_for, xdotool_says

WAYLAND = {"WAYLAND_DISPLAY": "weston", "GDK_BACKEND": "wayland", "DISPLAY": ""}


class WaylandGomoku(Gomoku):
    def __init__(self):
        super().__init__(**WAYLAND)

    def _active_window(self):
        return xdotool_says("getactivewindow")


class Wayland(unittest.TestCase):
    def setUp(self):
        weston = subprocess.Popen(
            ["weston", "--backend=x11-backend.so", "--use-pixman", "--no-config", "--idle-time=0",
             "--socket=weston", "--width=1200", "--height=1000"],
            stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        self.addCleanup(weston.wait)
        self.addCleanup(weston.terminate)
        wait_for(Path(os.environ["XDG_RUNTIME_DIR"], "weston").exists, "Weston")
        self.game = self.enterContext(WaylandGomoku())

    def test_a_game_is_played_and_another_programs_text_is_pasted(self):
        self.game.keys(*NINE_MOVE_KEYS)
        self.game.expect("Black wins", "Best: 9")
        subprocess.run(["wl-copy", "a1b2c3"], env=os.environ | WAYLAND, check=True,
                       stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)

        def pasted():
            # Weston hands the keyboard back only once wl-copy's own window has faded.
            self.game.keys("ctrl+v")
            return "Moves: 3" in self.game.names()
        wait_for(pasted, "the pasted game")
        self.game.expect("A1, black", "B2, white", "C3, black")

    def open_dialog(self, keys: str, name: str) -> None:
        self.game.keys(keys)
        self.game.expect(name)
        time.sleep(1)

    def test_the_boss_key_works_from_a_dialog(self):
        for keys, name in (("F1", "Playing"), ("ctrl+shift+n", "Start"), ("ctrl+comma", "Language"),
                           ("ctrl+o", "Open a record")):
            self.open_dialog(keys, name)
            self.game.keys("Escape")
            time.sleep(0.1)
            self.game.keys("Escape")
            self.game.expect("Budget")
            wait_for(lambda: name not in self.game.names(), "the dialog go")
            time.sleep(1)
            self.game.keys("Escape", "Escape")
            self.game.expect("Black to move")

    def test_one_escape_only_closes_a_dialog(self):
        self.open_dialog("ctrl+shift+n", "Start")
        self.game.keys("Escape")
        wait_for(lambda: "Start" not in self.game.names(), "the dialog go")
        time.sleep(1)
        self.game.keys("space")
        self.game.expect("White to move")


main()
