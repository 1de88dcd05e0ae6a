#!/usr/bin/python3
"""The .deb passes Debian's checks, and plays from wherever it is unpacked."""

import unittest

from desktop import main, run
from packages import make_package, play_in_both_languages


class Deb(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.package = make_package("DEB", ".deb")
        cls.root = cls.package.parent / "unpacked 五子棋"
        run("dpkg-deb", "--extract", cls.package, cls.root)

    def test_lintian_finds_no_error(self):
        run("lintian", "--fail-on", "error", self.package)

    def test_dependencies_are_computed(self):
        self.assertIn("libwxgtk3.2", run("dpkg-deb", "--field", self.package, "Depends"))

    def test_the_desktop_can_find_and_describe_it(self):
        share = self.root / "usr/share"
        entry = share / "applications/org.wxgomoku.Gomoku.desktop"
        self.assertEqual(run("desktop-file-validate", entry), "")
        run("appstreamcli", "validate", "--no-net",
            share / "metainfo/org.wxgomoku.Gomoku.metainfo.xml")
        for path in ("icons/hicolor/48x48/apps/wxgomoku.png", "man/man6/wxgomoku.6.gz"):
            self.assertTrue((share / path).is_file(), path)

    def test_it_plays_unpacked(self):
        play_in_both_languages(self.root / "usr/bin/wxgomoku")


main()
