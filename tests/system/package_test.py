#!/usr/bin/python3
"""The .deb passes Debian's checks and plays wherever it is unpacked; the .rpm is its twin."""

import os
import re
import shutil
import unittest
from pathlib import Path

from desktop import main, run
from packages import HEADER_LIBRARIES, licences_in, make_package, play_in_both_languages


def contents(folder: Path) -> dict[Path, bytes]:
    return {path.relative_to(folder): path.read_bytes()
            for path in folder.rglob("*") if path.is_file()}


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
        for path in ("icons/hicolor/48x48/apps/wxgomoku.png", "man/man6/wxgomoku.6.gz",
                     "man/man6/wxgomoku-convert.6.gz", "../bin/wxgomoku-convert",
                     "man/man6/wxgomoku-analyse.6.gz", "../bin/wxgomoku-analyse",
                     "man/man6/pbrain-wxgomoku.6.gz"):
            self.assertTrue((share / path).is_file(), path)

    def test_it_carries_the_licences_of_the_headers_compiled_in(self):
        self.assertEqual(licences_in(self.root / "usr"), HEADER_LIBRARIES)

    def test_it_is_offered_for_its_records_but_not_for_go(self):
        share = self.package.parent / "file types"
        shutil.copytree(self.root / "usr/share/mime", share / "mime")
        shutil.copy("/usr/share/mime/packages/freedesktop.org.xml", share / "mime/packages")
        run("update-mime-database", share / "mime")
        entry = (self.root / "usr/share/applications/org.wxgomoku.Gomoku.desktop").read_text()
        for name, text, is_ours in (("a.sgf", "(;FF[4]GM[4];B[hh])", True),
                                    ("f.sgf", "\ufeff\n(;GM[4]FF[4];B[hh])", True),
                                    ("g.sgf", f"(;FF[4]GC[{'x' * 500}]GM[4])", True),
                                    ("b.PSQ", "Piskvorky 15x15, 0:0, 0\n", True),
                                    ("c.pos", "h8i9", True),
                                    ("d.sgf", "(;FF[4]GM[1];B[pd])", False),
                                    ("e.sgf", "(;GM[1];B[pd])", False)):
            (share / name).write_text(text)
            kind = run("gio", "info", "-a", "standard::content-type", share / name,
                       env=os.environ | {"XDG_DATA_DIRS": str(share)}).split()[-1]
            self.assertEqual(f"{kind};" in entry, is_ours, f"{name} is {kind}")
        # By the specification, the content is looked at only between patterns of one weight.
        weights = re.findall(r"(?m)^(\d+):.*:\*\.sgf$", (share / "mime/globs2").read_text())
        self.assertEqual(weights, ["50", "50"])

    def test_its_engine_speaks_the_protocol(self):
        engine = self.root / "usr/bin/pbrain-wxgomoku"
        self.assertEqual(run(engine, input="START 15\nBEGIN\nEND\n").split(), ["OK", "7,7"])
        self.assertRegex(run(engine, "bench"), r"^Nodes: \d+\nNodes/second: \d+\n$")

    def test_it_plays_unpacked(self):
        play_in_both_languages(self.root / "usr/bin/wxgomoku")


class Rpm(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.package = make_package("RPM", ".rpm")

    def query(self, *options) -> list[str]:
        return run("rpm", "--query", "--package", *options, self.package).splitlines()

    def test_dependencies_are_computed(self):
        self.assertTrue(any(name.startswith("libwx_gtk3u_core-3.2")
                            for name in self.query("--requires")))

    def test_it_owns_no_system_folder(self):
        entries = self.query("--queryformat", "[%{FILEMODES:perms} %{FILENAMES}\n]")
        folders = [entry.split(" ", 1)[1] for entry in entries if entry.startswith("d")]
        self.assertIn("/usr/share/doc/wxgomoku", folders)
        self.assertEqual([folder for folder in folders if "/wxgomoku" not in folder], [])

    def test_it_holds_the_files_of_the_deb(self):
        from_deb, from_rpm = self.package.parent / "deb", self.package.parent / "rpm"
        run("dpkg-deb", "--extract", make_package("DEB", ".deb"), from_deb)
        from_rpm.mkdir()
        run("sh", "-c", 'rpm2archive - <"$0" | tar -xz', self.package, cwd=from_rpm)
        expected, found = contents(from_deb), contents(from_rpm)
        self.assertEqual(sorted(found), sorted(expected))
        self.assertEqual([path for path in found if found[path] != expected[path]], [])

    @unittest.skipUnless(os.geteuid() == 0, "rpm --root needs root")
    def test_upgrade_and_removal_keep_the_players_data(self):
        root = self.package.parent / "system"
        program = root / "usr/bin/wxgomoku"
        settings = root / "home/player/.config/wxgomoku/settings.ini"
        settings.parent.mkdir(parents=True)
        settings.write_text("best=9\n")
        for _ in range(2):
            run("rpm", "--root", root, "--upgrade", "--replacepkgs", "--nodeps", self.package)
        self.assertEqual(run(program, "--version").split()[0], "wxgomoku")
        run("rpm", "--root", root, "--erase", "wxgomoku")
        self.assertEqual(contents(root / "usr"), {})
        self.assertEqual(settings.read_text(), "best=9\n")


main()
