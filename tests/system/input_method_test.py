#!/usr/bin/python3
"""The keys work while fcitx5 is composing Zhuyin."""

import subprocess
import unittest
from pathlib import Path

from desktop import Gomoku, main, run, wait_for

PROFILE = """[Groups/0]
Name=Default
Default Layout=us
DefaultIM=chewing
[Groups/0/Items/0]
Name=keyboard-us
[Groups/0/Items/1]
Name=chewing
[GroupOrder]
0=Default
"""
WITH_FCITX = {"GTK_IM_MODULE": "fcitx", "XMODIFIERS": "@im=fcitx"}
TEXT_FIELD = """
import gi
gi.require_version("Gtk", "3.0")
from gi.repository import Gtk
window, entry = Gtk.Window(), Gtk.Entry()
entry.connect("changed", lambda _: window.set_title(entry.get_text()))
window.add(entry)
window.show_all()
Gtk.main()
"""


def has_bus_name(name: str) -> bool:
    return "true" in run("dbus-send", "--print-reply", "--dest=org.freedesktop.DBus", "/",
                         "org.freedesktop.DBus.NameHasOwner", f"string:{name}")


class Chewing(unittest.TestCase):
    def setUp(self):
        folder = Path.home() / ".config/fcitx5"
        folder.mkdir(parents=True)
        (folder / "profile").write_text(PROFILE)
        (folder / "config").write_text("[Behavior]\nActiveByDefault=True\nShareInputState=All\n")
        fcitx = subprocess.Popen(["fcitx5"], stderr=subprocess.DEVNULL)
        self.addCleanup(fcitx.wait)
        self.addCleanup(fcitx.kill)
        wait_for(lambda: has_bus_name("org.fcitx.Fcitx5"), "fcitx5 start")

    def test_space_enter_arrows_and_coordinates_reach_the_board(self):
        # First show that the input method is really on: it turns these keys into a character.
        with Gomoku("/usr/bin/python3", "-c", TEXT_FIELD, **WITH_FCITX) as field:
            def types_chinese():
                field.keys("j", "3", "Return")
                return not run("xdotool", "getwindowname", field.window).isascii()
            wait_for(types_chinese, "Chinese text")
        with Gomoku(**WITH_FCITX) as game:
            game.keys("space", "Right", "Return", "j", "3", "space")
            game.expect("H8, black", "I8, white", "J3, black, White to move", "Moves: 3")
            game.keys("a", "Escape", "Escape")
            game.expect("Budget")
            game.keys("j", "Escape", "Escape", "Up", "space")
            game.expect("J4, white", "Moves: 4")

            def comment_is_chinese():
                game.keys("j", "3", "Return")
                return any(name.startswith("4.") and max(name) >= "\u4e00"
                           for name in game.names())
            game.keys("ctrl+k")
            wait_for(comment_is_chinese, "a Chinese comment")
            game.keys("j", "Escape", "Escape")
            game.expect("Budget")


main()
