#!/usr/bin/python3
"""Four jobs of a club player, each done by mouse and by keyboard. Texts are typed in both."""

import subprocess
import tempfile
import time
import unittest
from pathlib import Path

from desktop import PROGRAM, Gomoku, home_that_prints_to, main, print_to_file, wait_for
from players import KeyboardPlayer, MousePlayer, Player

LIBRARY = """(;GM[4]RU[Renju];B[hh];W[hg];B[ig]C[Kagetsu]
(;W[gf]C[Самая крепкая ЗАЩИТА];B[ih])(;W[if]LB[gg:防];B[gi]C[Black is better]))"""
# White stops the three of the first at either end. Only H8 wins the second.
PROBLEMS = """(;GM[4]RU[Renju]AB[gh][hh][ih]AW[aa][oa]PL[W]C[Open three])
(;GM[4]RU[Renju]AB[eh][fh][gh][hj][hi]AW[dh][aa][oa][ao][oo]PL[B]C[Four and three])"""
PUPILS_GAMES = {
    "monday.sgf": "PB[Иванов]PW[Ann]DT[2026-01-05]RE[B+R];B[hh];W[hg];B[ig];W[aa];B[jf]",
    "tuesday.sgf": "PB[Ann]PW[ИВАНОВ]DT[2026-01-06]RE[B+R];B[hh];W[ig];B[jf]",
    "wednesday.sgf": "PB[Bob]PW[иванов]DT[2026-01-07]RE[W+R];B[hh];W[ig];B[jf];W[gg]",
    "thursday.sgf": "PB[Ann]PW[Bob]DT[2026-01-08]RE[0];B[hh];W[hg];B[hf]",
}


class Jobs:
    player_class = Player

    def setUp(self):
        self.folder = Path(tempfile.mkdtemp(dir=Path.home()))

    def open_record(self, text: str, **environment) -> None:
        self.record = self.folder / "record.sgf"
        self.record.write_text(text)
        self.game = self.enterContext(Gomoku(PROGRAM, self.record, **environment))
        self.player = self.player_class(self.game)
        if text.count("GM[4]") > 1:
            self.player.await_dialog("Choose a game")
            self.player.press("Open")
            self.player.await_dialog("Gomoku")
        self.player.learns("Opened record.sgf")

    def await_move_count(self, count: int) -> None:
        wait_for(lambda: self.game.move_count() == count, f"move {count}")

    def test_prepare_an_opening(self):
        self.open_record(LIBRARY)
        self.player.write("Search comments and labels", "защита")
        self.player.learns("1 match")
        self.player.press("Next match")
        self.await_move_count(4)
        self.player.tick("Live analysis")
        self.player.learns("Depth ", "Best lines", "Tree", "Comment", "I8   1 line")
        wait_for(lambda: sum("%" in name or "ins in" in name for name in self.game.names()
                             if ", empty" in name) == 3, "three candidates on the board")
        self.player.press("Add the line")
        self.player.learns("The line is added to the tree.")
        self.player.tick("Live analysis")

        # The library's third move, played on another side of the centre.
        self.player.press("To the start")
        for count, point in enumerate(["H8", "G8", "G7"], 1):
            self.player.place(point)
            self.await_move_count(count)
        self.player.learns("Played next in record.sgf", "Самая крепкая ЗАЩИТА")

    def test_solve_and_compose(self):
        self.open_record(PROBLEMS)
        self.player.press("Defences")
        self.player.learns("2 moves defend", "Black threatens to win in 2")
        self.assertEqual([name[:2] for name in self.game.names() if ", empty, defends" in name],
                         ["F8", "J8"])

        self.player.press("Next game")
        self.player.learns("Black to move")
        self.player.press("Find a win")
        self.player.learns("Black wins in 3", "It begins at H8")
        self.player.press("Next step")
        self.player.learns("Step 2 of 5: White I8")
        self.player.press("Add the win to the tree")
        self.player.learns("The line is added to the tree.")
        self.player.press("Add to the problem set")
        self.player.learns("Problem 1 is in your problem set. No second solution was found.")

        self.player.turn_to("Problems")
        self.player.press("Add this record's problems")
        self.player.learns("Your set has 2 problems", "It has a second solution")
        self.player.press("Solve in Learn")
        self.player.learns("Four and three")
        self.player.place("H8")
        self.await_move_count(2)
        self.player.press("Back to Study")
        self.player.learns("Your set has 2 problems")

    def test_follow_a_pupil(self):
        games = self.folder / "pupil"
        games.mkdir()
        for name, text in PUPILS_GAMES.items():
            (games / name).write_text(f"(;GM[4]RU[Renju]{text})")
        (games / "letter.txt").write_text("Dear coach,")
        self.open_record("(;GM[4]RU[Renju];B[hh])")
        self.player.turn_to("Games")
        self.player.press("Folder...")
        self.player.await_dialog("Choose a folder of records")
        self.player.type(f"{games}/")
        time.sleep(0.5)
        self.game.keys("Return")
        self.player.learns("4 of 4 games", "1 file could not be read.")
        self.player.tick("Show which")
        self.player.learns("letter.txt")
        self.player.tick("Show which")

        self.player.write("Player:", "иванов")
        self.player.learns("3 of 4 games", "67%", "I1 Chosei  ·  As White")
        self.player.select_row("Scores", "As White")
        self.player.learns("2 of 4 games")
        self.player.tick("Reversed")
        self.player.press("Review")
        self.player.learns("Bob – иванов, 2026-01-07")
        self.player.press("Back to Study")
        self.player.learns("2 of 4 games")

    def test_make_a_hand_out(self):
        self.open_record(PROBLEMS, **home_that_prints_to(self.folder))
        self.player.turn_to("Problems")
        self.player.press("Add this record's problems")
        self.player.learns("Your set has 2 problems", "1 has a warning")
        self.player.press("Make a hand-out...")
        self.player.await_dialog("Hand-out")
        self.player.write("Title:", "第三課")
        self.player.untick_row("Problems to print", 0)
        self.player.press("Next page")
        self.player.learns("Preview, Page 2 of 2", "Chosen: 1 of 2")
        self.player.press("Print...")
        pdf = print_to_file(self.game, self.folder)

        text = subprocess.run(["pdftotext", pdf, "-"], capture_output=True, text=True,
                              check=True).stdout
        problems, answers = text.split("\f")[:2]
        self.assertIn("第三課", problems)
        self.assertIn("Four and three", problems)
        self.assertNotIn("Open three", problems)
        self.assertIn("Black H8", answers)


class ByMouse(Jobs, unittest.TestCase):
    player_class = MousePlayer


class ByKeyboard(Jobs, unittest.TestCase):
    player_class = KeyboardPlayer


main()
