#!/usr/bin/python3
"""Kills the program at 200 random moments of a game, and reads what each next start shows."""

import random
import subprocess
import time
import unittest
from pathlib import Path

from desktop import Gomoku, fresh_home, main

KILLS = 200
# In reading order the colours alternate as on a chessboard, which first makes a five in row five.
POINTS = [f"{column}{row}" for row in range(1, 5) for column in "ABCDEFGHIJKLMNO"]


class Kill(unittest.TestCase):
    def test_the_last_move_or_the_one_before_always_comes_back(self):
        chance = random.Random(200)
        home = fresh_home()
        allowed = {0}
        kept = 0
        for _ in range(KILLS + 1):
            with Gomoku(**home) as game:
                moves = game.move_count()
                self.assertIn(moves, allowed)
                kept += len(allowed) == 2 and moves == max(allowed)
                colours = [("black", "white")[move % 2] for move in range(moves)] + ["empty"]
                self.assertEqual(game.stones(POINTS[:moves + 1][-3:]), colours[-3:])
                if moves == len(POINTS) - 1:
                    game.keys("ctrl+n")
                    game.expect("Moves: 0")
                    moves = 0
                game.keys(*POINTS[moves].lower())
                allowed = {moves, moves + 1}
                with subprocess.Popen(["xdotool", "key", "--delay", "0", "space"]):
                    time.sleep(chance.uniform(0, 0.04))
                    game.process.kill()
        print(f"The move in flight was kept after {kept} of {KILLS} kills.")
        self.assertGreater(kept, 0)
        self.assertEqual(list(Path(home["XDG_DATA_HOME"]).rglob("*.damaged")), [])

    def test_a_move_that_was_shown_is_never_lost_and_two_windows_keep_their_own(self):
        home = fresh_home()
        with Gomoku(**home) as first:
            first.keys("space")
            first.expect("Moves: 1")
            with Gomoku(**home) as second:
                second.keys("Up", "space", "Up", "space")
                second.expect("Moves: 2")
        with Gomoku(**home) as second, Gomoku(**home) as first:
            self.assertEqual((first.move_count(), second.move_count()), (1, 2))


main()
