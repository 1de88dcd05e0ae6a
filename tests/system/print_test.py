#!/usr/bin/python3
"""Printing through GTK's own dialog, into a PDF."""

import subprocess
import tempfile
import unittest
from pathlib import Path

from desktop import PROGRAM, Gomoku, active_title, fresh_home, main, run, wait_for


def ink_of_print(record: str) -> int:
    """The dark pixels on the first page."""
    folder = Path(tempfile.mkdtemp(dir=Path.home()))
    (folder / "game.sgf").write_text(record)
    home = fresh_home()
    config = Path(home["XDG_CONFIG_HOME"])
    (config / "gtk-3.0").mkdir(parents=True)
    (config / "gtk-3.0/settings.ini").write_text("[Settings]\ngtk-print-backends=file\n")
    (config / "user-dirs.dirs").write_text(f'XDG_DOCUMENTS_DIR="{folder}"\n')
    pdf = folder / "output.pdf"
    with Gomoku(PROGRAM, folder / "game.sgf", **home) as game:
        game.expect("Opened game.sgf")
        game.keys("ctrl+p")
        wait_for(lambda: active_title() == "Print", "the dialog")
        printer = wait_for(lambda: [cell for cell in game.controls()
                                    if cell.name == "Print to File"], "the printer")[0]
        box = printer.queryComponent().getExtents(0)
        run("xdotool", "mousemove", str(box.x + 5), str(box.y + 5), "click", "1")
        game.expect("File:")
        game.keys("alt+p")
        wait_for(lambda: pdf.exists() and pdf.read_bytes().endswith(b"%%EOF\n"), "the PDF")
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
