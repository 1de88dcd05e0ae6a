"""wxgomoku-analyse as a script would use it: no display, the C locale.

Usage: analyse_test.py PROGRAM [TEST...]
"""

import json
import subprocess
import sys
import unittest

PROGRAM = sys.argv[1]


def analyse(*arguments, text=""):
    """Returns the exit status, the lines of standard output and standard error."""
    done = subprocess.run([PROGRAM, *arguments], input=text, capture_output=True, text=True,
                          env={"LC_ALL": "C"}, check=False)
    return done.returncode, done.stdout.splitlines(), done.stderr


def solve(text, *options):
    return json.loads(analyse("solve", "--time", "60000", *options, "-", text=text)[1][0])


class Review(unittest.TestCase):
    GAME = "a1h8b1i9c1h10d1o15e1"

    def test_json_names_the_losing_move_and_a_better_one(self):
        status, lines, _ = analyse("review", "-", text=self.GAME)
        review = json.loads(lines[0])
        self.assertEqual((status, len(lines), review["turning_point"]), (0, 1, 8))
        self.assertEqual(set(review["moves"][8]), {"move", "black_chance", "verdict"})
        losing = review["moves"][7]
        self.assertEqual((losing["move"], losing["verdict"], losing["better"]),
                         ("o15", "losing", "e1"))
        self.assertGreater(losing["black_chance"], 0.9)

    def test_sgf_has_the_mark_and_the_better_move(self):
        record = "".join(analyse("review", "--to", "sgf", "-", text=self.GAME)[1])
        for part in ("BM[2]", "W[eo]TE[1]", "E1 was better."):
            self.assertIn(part, record)

    def test_an_empty_game_has_no_turning_point(self):
        self.assertEqual(analyse("review", "-", text="(;GM[4])")[1],
                         ['{"turning_point":null,"moves":[]}'])


class Solve(unittest.TestCase):
    def test_a_line_for_each_game_with_set_up_stones(self):
        status, lines, errors = analyse(
            "solve", "-", text="(;RU[Renju]AB[aa][ca][ea]AW[bh][ch][dh]PL[W])(;RU[Renju])")
        self.assertEqual((status, errors), (0, ""))
        self.assertEqual(lines, ['{"result":"win","kind":"vcf","moves":2,"line":["e8","a8","f8"]}',
                                 '{"result":"unknown"}'])

    def test_the_rule_decides_whether_a_foul_ends_the_line(self):
        moves = "f8h10g8h11f6h12g7a1h13"
        self.assertEqual(solve(moves, "--rule", "renju"),
                         {"result": "win", "kind": "vcf", "moves": 1, "line": ["h9", "h8"]})
        self.assertEqual(solve(moves, "--rule", "freestyle"), {"result": "unknown"})

    def test_a_win_by_threes(self):
        win = solve("f8a1g8o1h6a15h7o15")
        self.assertEqual((win["kind"], win["moves"], len(win["line"])), ("vct", 3, 5))

    def test_parries_on_request(self):
        answer = solve("h8a1i8a3j8", "--parries")
        self.assertEqual((answer["parries"], len(answer["threat"])), (["g8", "k8"], 3))

    def test_a_finished_game_is_said_to_be_over(self):
        self.assertEqual(analyse("solve", "--rule=freestyle", "-", text="h8h7i8i7j8j7k8k7l8"),
                         (0, ['{"result":"unknown"}'], "-: The game is over.\n"))

    def test_a_bad_file_fails_the_run_but_not_the_others(self):
        self.assertEqual(analyse("solve", "missing.sgf", "-", text="(;RU[Renju])"),
                         (1, ['{"result":"unknown"}'], "missing.sgf: There is no such file.\n"))

    def test_a_bad_command_line_is_explained(self):
        for arguments, cause in ((["solve"], "at least one file"),
                                 (["game.sgf"], "the command solve"),
                                 (["solve", "--time", "soon", "-"], "milliseconds"),
                                 (["solve", "--time=-5", "-"], "milliseconds"),
                                 (["solve", "--rule", "go", "-"], "--rule=go"),
                                 (["solve", "--deep", "-"], "--deep")):
            status, lines, errors = analyse(*arguments)
            self.assertEqual((status, lines), (1, []))
            self.assertIn(cause, errors.splitlines()[0])


if __name__ == "__main__":
    unittest.main(argv=[sys.argv[0], *sys.argv[2:]])
