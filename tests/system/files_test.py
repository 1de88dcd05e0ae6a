#!/usr/bin/python3
"""Opening and saving through the command line and the system's own dialogs."""

import tempfile
import unittest
from pathlib import Path

from desktop import NINE_MOVE_KEYS, PROGRAM, Gomoku, active_title, fresh_home, main, run, wait_for
from players import MousePlayer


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
            game.keys("space", "alt+Left", "Up", "space", "ctrl+s")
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

    def test_a_file_changed_by_another_program_is_kept_beside_ours(self):
        record = self.folder / "game.txt"
        record.write_text("My game\nh7 i9\n")
        with Gomoku(PROGRAM, record) as game:
            game.expect("Opened game.txt")
            game.keys("space", "ctrl+s")
            game.answer("It would leave out the text that was passed over", "Escape")
            record.write_text("a1")
            game.keys("ctrl+s")
            game.answer("game.txt has changed on the disk", "Return")
            game.expect("Saved game (2).txt")
        self.assertEqual(record.read_text(), "a1")
        self.assertEqual((self.folder / "game (2).txt").read_text(), "h7i9h8\n")

    def test_a_finished_game_is_among_the_earlier_ones_until_they_are_cleared(self):
        home = fresh_home()
        with Gomoku(**home) as game:
            game.keys(*NINE_MOVE_KEYS)
            game.quit()
        kept = Path(home["XDG_DATA_HOME"], "wxgomoku/games")
        self.assertRegex(next(kept.iterdir()).read_text(), r"DT\[\d{4}-\d\d-\d\d]RE\[B\+]")
        with Gomoku(**home) as game:
            player = MousePlayer(game)
            game.keys("alt+g", "g")
            player.learns("1 of 1 earlier games", "Black wins")
            game.keys("Return")
            game.expect("Black wins", "Moves: 9")
            player.press("Erase the earlier games...")
            game.answer("Erase the earlier games?", "Left", "Return")
            game.expect("The earlier games are erased.")
        self.assertEqual(list(kept.iterdir()), [])

    def test_a_file_is_reopened_with_the_encoding_that_the_player_names(self):
        record = self.folder / "game.sgf"
        record.write_bytes("(;CA[gb2312];B[hh]LB[aa:黑勝])".encode("big5"))
        with Gomoku(PROGRAM, record) as game:
            game.expect("Opened game.sgf")
            game.keys("alt+g", "w")
            game.answer("Read the text of game.sgf as", "Return")
            game.expect("A15, empty, label 黑勝")

    def test_an_unwritable_data_folder_is_told_and_play_goes_on(self):
        (self.folder / "file").touch()
        with Gomoku(XDG_DATA_HOME=self.folder / "file") as game:
            game.keys("space", "Up", "space")
            game.expect("The game cannot be saved for next time", "Moves: 2")

    @staticmethod
    def await_title(title):
        wait_for(lambda: active_title() == title, title)

    def choose(self, game, title, path):
        self.await_title(title)
        game.keys("ctrl+l", "ctrl+a")
        run("xdotool", "type", str(path))
        game.keys("Return")


main()
