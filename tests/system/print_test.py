#!/usr/bin/python3
"""Printing through GTK's own dialog, into a PDF."""

import subprocess
import tempfile
import unittest
from pathlib import Path

from desktop import PROGRAM, Gomoku, home_that_prints_to, main, print_to_file


def ink_of_print(record: str) -> int:
    """The dark pixels on the first page."""
    folder = Path(tempfile.mkdtemp(dir=Path.home()))
    (folder / "game.sgf").write_text(record)
    with Gomoku(PROGRAM, folder / "game.sgf", **home_that_prints_to(folder)) as game:
        game.expect("Opened game.sgf")
        game.keys("ctrl+p")
        pdf = print_to_file(game, folder)
    page = subprocess.run(["pdftoppm", "-gray", "-singlefile", "-r", "72", pdf],
                          capture_output=True, check=True).stdout
    return sum(shade < 64 for shade in page)


class Printing(unittest.TestCase):
    def test_every_black_stone_is_black_on_paper(self):
        one = ink_of_print("(;GM[4]AB[bb]AW[ab][cb][eb][gb][ib])")
        five = ink_of_print("(;GM[4]AB[bb][db][fb][hb][jb]AW[ab][cb][eb][gb][ib])")
        # A stone is about 25 pixels wide.
        self.assertGreater(five - one, 4 * 350)


main()
