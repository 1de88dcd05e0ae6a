"""wxgomoku-convert as a script would use it: no display, the C locale.

Usage: convert_test.py PROGRAM CORPUS [TEST...]
"""

import csv
import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

PROGRAM, CORPUS = Path(sys.argv[1]).resolve(), Path(sys.argv[2]).resolve()
WIN = "h8h7i8i7j8j7k8k7l8"


def convert(*arguments, text=""):
    """Returns the exit status, standard output and standard error."""
    done = subprocess.run([PROGRAM, *arguments], input=text.encode(), capture_output=True,
                          env={"LC_ALL": "C"}, check=False)
    return done.returncode, done.stdout.decode(), done.stderr.decode()


class Commands(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        os.chdir(folder.name)

    def write(self, name: bytes, text: str, encoding="utf-8") -> bytes:
        with open(name, "wb") as file:
            file.write(text.encode(encoding))
        return name

    def test_each_format(self):
        for name, expected in {
            "sgf": "(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[Freestyle];B[hh];W[ig])\n",
            "psq": "Piskvorky 15x15, 0:0, 0\n8,8,0\n9,7,0\n-1\n",
            "pos": "h8i9\n",
            "summary": "freestyle\t15\t2\tunfinished\t-\n",
        }.items():
            self.assertEqual(convert("--rule", "freestyle", "--to", name, "-", text="H8 I9"),
                             (0, expected, ""))

    def test_summary_lists_forbidden_points(self):
        self.assertEqual(convert("--rule=renju", "--to=summary", "-", text="f8a1g8a3h6a5h7a7")[1],
                         "renju\t15\t8\tunfinished\th8\n")

    def test_a_bad_file_fails_the_run_but_not_the_others(self):
        files = [self.write(b"two.txt", "(;RU[1];B[hh])(;RU[4])"), "missing.sgf", ".",
                 self.write(b"cut.sgf", "(;B[hh]\n;W[i"), self.write(b"list.SGF", WIN)]
        status, output, errors = convert("--to", "summary", *files)
        self.assertEqual(status, 1)
        self.assertEqual(output.splitlines(), ["standard\t15\t1\tunfinished\t-",
                                               "renju\t15\t0\tunfinished\t-",
                                               "freestyle\t15\t9\tblack\t-"])
        self.assertEqual(errors.splitlines(), [
            "missing.sgf: There is no such file.",
            ".: This is a folder, not a file.",
            "cut.sgf: Line 2, column 3: This '[' is never closed. "
            "The record may have been cut short.",
            "list.SGF: The record names no rule, so Freestyle is used."])

    def test_an_illegal_tail_and_losses_are_remarked_on(self):
        self.assertEqual(convert("--to", "pos", "-", text="(;RU[4]C[x];B[hh];W[hh])"), (
            0, "h8\n", "-: Stopped at move 2: H8 is already taken.\n"
            "-: This format leaves out comments, illegal moves and the rule.\n"))

    def test_names_and_text_need_no_locale(self):
        names = ["棋譜 1.sgf".encode(), b"-dash.sgf"]
        if sys.platform == "linux":
            names.append("棋譜.sgf".encode("big5"))
        for name in names:
            self.write(name, "(;CA[Big5]RU[0]PB[許成功];B[hh])", "big5")
            status, output, errors = convert("--to", "sgf", "--", name)
            self.assertEqual((status, errors), (0, ""))
            self.assertIn("PB[許成功];B[hh]", output)
        self.assertIn("沒有.sgf: ", convert("--to", "sgf", "沒有.sgf".encode())[2])

    def test_a_guessed_encoding_is_told_and_one_can_be_named(self):
        name = self.write(b"a.sgf", "(;RU[0];B[hh]C[這一手是黑棋的好棋，白棋很難成功])", "big5")
        self.assertEqual(convert("--to", "pos", name)[2].splitlines()[0],
                         "a.sgf: The encoding is guessed to be BIG5.")
        self.write(name, "(;CA[UTF-8]RU[0]PB[Šūnas];B[hh])", "iso8859-13")
        status, output, errors = convert("--encoding", "ISO-8859-13", "--to", "sgf", name)
        self.assertEqual((status, errors), (0, ""))
        self.assertIn("PB[Šūnas]", output)

    def test_a_broken_game_fails_the_run_but_not_the_others_of_its_file(self):
        text = "(;RU[0];B[hh])\n(;RU[0];B[?!])\n(;RU[0];B[aa]\n---\n)"
        self.assertEqual(convert("--to", "pos", "-", text=text), (
            1, "h8\na15\n", "-: Game 2: Line 2, column 11: '?!' is not a point.\n"
            "-: Game 3: Line 4, column 1: '---' is not a move, and is passed over.\n"))

    def test_a_png_shows_marks_and_any_script_without_a_display(self):
        # The leak checker takes fontconfig's cache, which holds offsets for pointers, for lost.
        environment = {"LC_ALL": "C", "ASAN_OPTIONS": "detect_leaks=0"}

        def png_of(properties):
            done = subprocess.run([PROGRAM, "--to", "png", "-"], capture_output=True, check=True,
                                  input=f"(;RU[0]{properties})".encode(), env=environment)
            self.assertEqual((done.stdout[:4], done.stderr), (b"\x89PNG", b""))
            return done.stdout

        records = [";B[hh]", ";B[hh]TR[hh]", ";B[hh]SQ[hh]", ";B[hh]LB[aa:甲]", ";B[hh]LB[aa:乙]",
                   "PB[曹冬];B[hh]", "PB[中村];B[hh]", "PB[Иванов];B[hh]"]
        self.assertEqual(len(set(map(png_of, records))), len(records))
        self.assertEqual(png_of(records[1]), png_of(records[1]))

    def test_usage(self):
        for wrong in ([], ["-"], ["--to", "pos"], ["-", "--to"], ["--to", "pdf", "-"],
                      ["--rule", "caro", "--to", "pos", "-"], ["--to", "playok", "-"],
                      ["--encoding", "Klingon", "--to", "pos", "-"],
                      ["--what", "--to", "pos", "-"]):
            status, output, errors = convert(*wrong)
            self.assertEqual((status, output), (1, ""), wrong)
            self.assertIn("Usage:", errors)
        self.assertEqual(convert("--help")[0], 0)
        self.assertRegex(convert("--version")[1], r"^wxgomoku-convert \d")

    def test_an_oversized_file_is_refused(self):
        with open("huge.sgf", "wb") as file:
            file.truncate(257 << 20)
        self.assertEqual(convert("--to", "pos", "huge.sgf"),
                         (1, "", "huge.sgf: The record is larger than the limit of 256 MB.\n"))


class Corpus(unittest.TestCase):
    def test_summary_agrees_with_the_tournament_records(self):
        with open(CORPUS / "games.tsv", encoding="utf-8") as file:
            games = list(csv.DictReader(file, delimiter="\t"))
        self.assertCountEqual([CORPUS / game["file"] for game in games], CORPUS.glob("psq/*/*"))
        status, output, _ = convert("--to", "summary", *(CORPUS / game["file"] for game in games))
        self.assertEqual((status, len(output.splitlines())), (0, len(games)))
        for game, line in zip(games, output.splitlines()):
            moves = int(game["moves"]) - (game["notes"] == "last_move_on_occupied_point")
            # The tournament stops Renju at 200 moves; on our board such a game goes on.
            result = "unfinished" if "move_cap" in game["notes"] else game["replayed"].split()[0]
            self.assertEqual(line.split("\t")[:4], [game["rule"], game["size"], str(moves), result],
                             game["file"])

    def test_every_sgf_opens_and_keeps_its_moves(self):
        paths = list(CORPUS.glob("sgf/*"))
        self.assertTrue(paths)
        for path in paths:
            with self.subTest(path.name):
                status, written, _ = convert("--to", "sgf", path)
                self.assertEqual(status, 0)
                self.assertNotIn("\ufffd", written)
                for mark in (";B[", ";W["):
                    self.assertEqual(written.count(mark), path.read_bytes().count(mark.encode()))
                self.assertEqual(convert("--to", "sgf", "-", text=written)[1], written)

    def test_a_false_ca_does_not_cost_the_text(self):
        self.assertIn("浙江五子教室", convert("--to", "sgf", CORPUS / "sgf/two-games-variations.sgf")[1])

    def test_a_few_bytes_are_said_to_be_guessed_and_are_right_once_their_set_is_named(self):
        for name, texts in (("sgf/lib2sgf-gbk-declared-utf8.sgf", ["天元"]),
                            ("awkward/gbk-name.sgf", ["曹冬"]),
                            ("awkward/short-gbk-labels.lib", ["斜指", "彗星"])):
            status, _, errors = convert("--to", "sgf", CORPUS / name)
            self.assertEqual(status, 0)
            self.assertIn("The encoding is guessed", errors)
            for text in texts:
                self.assertIn(text, convert("--encoding", "GBK", "--to", "sgf", CORPUS / name)[1])


if __name__ == "__main__":
    unittest.main(argv=[sys.argv[0], *sys.argv[3:]])
