#!/usr/bin/python3
"""Prints freestyle games between the low levels, one a line. They stand in for beginners' games."""

import argparse
import itertools
import subprocess
from contextlib import ExitStack
from pathlib import Path

from coach import Board
from engine_process import SIZE

LEVELS = ("1", "1.5", "2", "2.3")


def ask(player, command):
    player.stdin.write(command + "\n")
    player.stdin.flush()
    return next(line for line in player.stdout if not line.startswith(("MESSAGE", "INFO")))


def play(engine, levels, seed):
    with ExitStack() as stack:
        players = [stack.enter_context(subprocess.Popen(
            [engine, "--level", level, "--seed", str(2 * seed + side)],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True))
            for side, level in enumerate(levels)]
        for player in players:
            ask(player, f"START {SIZE}")
        points = []
        while len(points) < SIZE * SIZE:
            side = len(points) % 2
            command = f"TURN {points[-1][0]},{points[-1][1]}" if points else "BEGIN"
            point = tuple(int(number) for number in ask(players[side], command).split(","))
            makes_five = point in Board(points, is_standard=False).fives(side)
            points.append(point)
            if makes_five:
                break
        return points


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the build folder")
    parser.add_argument("games", type=int, help="how many to play")
    parser.add_argument("seed", type=int, help="of the first game; each later one adds 1")
    options = parser.parse_args()
    pairings = itertools.cycle(itertools.product(LEVELS, repeat=2))
    for seed, levels in zip(range(options.seed, options.seed + options.games), pairings):
        points = play(options.build / "bin" / "pbrain-wxgomoku", levels, seed)
        print("".join(f"{chr(ord('a') + column)}{row + 1}" for column, row in points))


if __name__ == "__main__":
    main()
