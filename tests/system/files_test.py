#!/usr/bin/python3
"""Opening and saving through the command line and the system's own dialogs."""

import tempfile
import unittest
from pathlib import Path

from desktop import PROGRAM, Gomoku, fresh_home, main, run, wait_for


class Files(unittest.TestCase):
    def setUp(self):
        self.folder = Path(tempfile.mkdtemp(dir=Path.home()))

    def test_edits_to_a_named_file_are_not_dropped_without_asking(self):
        record = self.folder / "棋譜.SGF"
        record.write_text("(;GM[4]SZ[15]XX[kept];B[aa])")
        home = fresh_home()
        with Gomoku(PROGRAM, record, LANG="C", **home) as game:
            game.expect("Opened 棋譜.SGF")
            game.keys("space")
            for key in ("ctrl+n", "ctrl+q"):
                game.keys(key)
                game.answer("Save the changes to 棋譜.SGF?", "Escape")
                game.expect("Moves: 2")
            game.keys("ctrl+n")
            game.answer("Save the changes to", "alt+s")
            game.expect("Moves: 0")
            self.assertRegex(record.read_text(), r"(?s)XX\[kept].*W\[hh]")
            game.quit()
        with Gomoku(**home) as game:
            game.keys("alt+g", "e", "1")
            game.expect("H8, white")

    def test_a_poorer_format_says_what_it_leaves_out(self):
        with Gomoku() as game:
            game.keys("space", "ctrl+z", "Up", "space", "ctrl+s")
            self.choose(game, "Save the record", self.folder / "game.psq")
            game.answer("It would leave out variations", "alt+a")
            game.expect("Saved game.psq")
            game.keys("ctrl+e")
            self.choose(game, "Export a picture", self.folder / "board")
            game.expect("Saved board.png")
            game.keys("ctrl+n", "ctrl+o")
            self.choose(game, "Open a record", self.folder / "game.psq")
            game.expect("Opened game.psq", "H9, black")
        self.assertTrue((self.folder / "board.png").read_bytes().startswith(b"\x89PNG"))

    def test_an_unwritable_data_folder_is_told_and_play_goes_on(self):
        (self.folder / "file").touch()
        with Gomoku(XDG_DATA_HOME=self.folder / "file") as game:
            game.keys("space", "Up", "space")
            game.expect("The game cannot be saved for next time", "Moves: 2")

    @staticmethod
    def choose(game, title, path):
        wait_for(lambda: run("xdotool", "getactivewindow", "getwindowname").strip() == title, title)
        game.keys("ctrl+l", "ctrl+a")
        run("xdotool", "type", str(path))
        game.keys("Return")


main()
