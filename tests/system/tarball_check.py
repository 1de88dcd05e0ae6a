#!/usr/bin/python3
"""The tarball of a build by packaging/package.sh plays wherever it is unpacked."""

import re
import tempfile
import unittest
from pathlib import Path

from desktop import BUILD, NINE_MOVE_KEYS, Gomoku, fresh_home, main, run
from packages import HEADER_LIBRARIES, licences_in, play_in_both_languages


def libraries_of(path) -> set[str]:
    return set(re.findall(r"(\S+) =>", run("ldd", path)))


class Tarball(unittest.TestCase):
    def setUp(self):
        self.root = Path(tempfile.mkdtemp(" 五子棋", dir=Path.home()))
        (package,) = BUILD.glob("*.tar.gz")
        run("tar", "--extract", "--strip-components=1", "--file", package, cwd=self.root)
        self.program = self.root / "bin/wxgomoku"

    def test_it_plays(self):
        play_in_both_languages(self.program)

    def test_it_needs_nothing_but_gtk_and_carries_the_licences_of_the_rest(self):
        gtk = re.search(r"=> (\S+/libgtk-3\S+)", run("ldd", self.program))[1]
        for program in (self.root / "bin").iterdir():
            self.assertLessEqual(libraries_of(program), libraries_of(gtk) | {Path(gtk).name})
        self.assertEqual(licences_in(self.root),
                         HEADER_LIBRARIES | {"wxwidgets3.2", "uchardet", "utf8proc", "pugixml",
                                             "gcc-runtime"})

    def test_it_keeps_its_data_beside_it_when_asked(self):
        data = self.root / "wxgomoku-data"
        data.mkdir()
        home = fresh_home()
        with Gomoku(self.program, **home) as game:
            game.keys(*NINE_MOVE_KEYS)
            game.quit()
        self.assertIn("best=9", (data / "settings.ini").read_text())
        self.assertEqual(len(list(data.glob("games/*.sgf"))), 1)
        self.assertFalse(any(Path(folder, "wxgomoku").exists() for folder in home.values()))


main()
