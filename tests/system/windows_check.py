#!/usr/bin/python3
"""The installer and the zip of a build by packaging/package.sh, played by keys under Wine."""

import os
import re
import subprocess
import time
import unittest
import zipfile
from pathlib import Path

from desktop import BUILD, NINE_MOVE_KEYS, active_title, main, run, wait_for, xdotool_says
from packages import HEADER_LIBRARIES, licences_in

PREFIX = Path.home() / "wine"
KEY = r"HKCU\Software\wxgomoku"
BUNDLED = HEADER_LIBRARIES | {"wxwidgets3.2", "uchardet", "utf8proc", "libpng1.6", "zlib",
                              "mingw-w64",
                              "pugixml", "gcc-runtime", "nsis"}
os.environ |= {"WINEPREFIX": str(PREFIX), "WINEARCH": "win64", "WINEDEBUG": "-all",
               "WINEDLLOVERRIDES": "mscoree,mshtml=;winemenubuilder.exe=d"}


def start(*command) -> subprocess.Popen:
    """Wine's services would hold a pipe open."""
    return subprocess.Popen(["wine", *command], stdout=subprocess.DEVNULL,
                            stderr=subprocess.DEVNULL)


def finish(*command) -> None:
    start(*command).wait()
    run("wineserver", "--wait")


def keys(*names: str) -> None:
    run("xdotool", "key", "--delay", "80", *names)


def await_title(title: str) -> None:
    wait_for(lambda: active_title() == title, title, 60)
    # Wine gives the keyboard to a control some time after X has given it to the window.
    time.sleep(1)


def setting(name: str) -> str | None:
    """Once Wine has stopped, and written its registry."""
    section = re.search(r"(?s)\[Software\\\\wxgomoku].*?\n\n", (PREFIX / "user.reg").read_text())
    found = section and re.search(f'"{name}"="(.*)"', section[0])
    return found and found[1]


def quit_game(game: subprocess.Popen) -> None:
    keys("ctrl+q")
    if game.wait(30) != 0:
        raise AssertionError(f"exit status {game.returncode}")
    run("wineserver", "--wait")


class Windows(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.addClassCleanup(subprocess.run, ["wineserver", "--kill"], check=False)
        finish("reg", "add", KEY, "/v", "disguise_title", "/d", "1")

    def test_a_portable_copy_leaves_nothing_in_the_registry(self):
        (package,) = BUILD.glob("*.zip")
        with zipfile.ZipFile(package) as archive:
            archive.extractall(Path.home() / "隨身碟")
        (root,) = (Path.home() / "隨身碟").iterdir()
        self.assertEqual(licences_in(root), BUNDLED)
        self.assertIn("wxgomoku-data", (root / "README.txt").read_text())
        (root / "wxgomoku-data").mkdir()
        game = start(root / "bin/wxgomoku.exe")
        await_title("Gomoku")
        keys(*NINE_MOVE_KEYS)
        quit_game(game)
        self.assertIn("best=9", (root / "wxgomoku-data/settings.ini").read_text())
        self.assertIsNone(setting("best"))
        self.assertEqual(list(PREFIX.glob("drive_c/users/*/AppData/*/wxgomoku")), [])

    def test_install_play_hide_kill_resume_and_uninstall(self):
        (installer,) = BUILD.glob("*.exe")
        finish(installer, "/S")
        root = PREFIX / "drive_c/Program Files/wxgomoku"
        program = root / "bin/wxgomoku.exe"
        self.assertEqual(licences_in(root), BUNDLED)
        self.assertEqual(list(root.rglob("*.dll")), [])

        game = start(program)
        await_title("Gomoku")
        keys(*NINE_MOVE_KEYS[:10], "Escape", "Escape")
        await_title("Budget")
        keys("Up", "space", "Escape", "Escape")
        await_title("Gomoku")
        # X drops a key that comes while the closed dialog's focus is changing hands.
        for _ in range(5):
            keys("ctrl+o")
            await_title("Open a record")
            keys("x", "Escape", "Escape")
            wait_for(lambda: active_title() in ("Gomoku", "Budget"), "the window")
            time.sleep(3)
            if active_title() == "Budget":
                break
        self.assertEqual(active_title(), "Budget")
        self.assertEqual(xdotool_says("search", "--onlyvisible", "--name", "Open a record"), "")
        game.kill()
        game.wait()
        run("wineserver", "--wait")

        game = start(program)
        await_title("Gomoku")
        keys(*NINE_MOVE_KEYS[10:])
        quit_game(game)
        self.assertEqual(setting("best"), "9")
        (kept,) = PREFIX.glob("drive_c/users/*/AppData/Local/wxgomoku/games/*.sgf")
        self.assertRegex(kept.read_text(), r"RE\[B\+];B\[hh](;[BW]\[..]){8}\)")

        finish(root / "Uninstall.exe", "/S")
        self.assertFalse(root.exists())
        self.assertEqual(setting("best"), "9")


main()
