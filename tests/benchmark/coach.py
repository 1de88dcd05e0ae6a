#!/usr/bin/python3
"""Measures how well and how fast wxgomoku-analyse reviews freestyle or Standard games of 15x15.

The judge is a Gomocup engine that prints INFO blocks, such as Rapfi. Each file gets one column.
"""

import argparse
import json
import statistics
import subprocess
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from engine_process import SIZE, WON, running_engine, search_after

AXES = ((1, 0), (0, 1), (1, 1), (1, -1))
POINTS = [(column, row) for column in range(SIZE) for row in range(SIZE)]
JUDGE_NODES = 1_500_000
REPEATED_GAMES = 5
TIMED_GAMES = 30


def output_of(command, text=""):
    return subprocess.run([str(word) for word in command], input=text, capture_output=True,
                          text=True, check=True).stdout


def games_as_sgf(programs, path):
    """One SGF text for each game in the file."""
    records = output_of([programs / "wxgomoku-convert", "--to", "sgf", path])
    return ["(;FF" + rest for rest in records.split("(;FF")[1:]]


def point_named(name):
    return ord(name[0]) - ord("a"), int(name[1:]) - 1


@dataclass
class Game:
    sgf: str
    review: dict

    @property
    def is_standard(self):
        return "RU[Standard]" in self.sgf

    @property
    def points(self):
        return [point_named(move["move"]) for move in self.review["moves"]]

    def chance_before(self, index):
        """Of the side that makes that move. The review gives none for the empty board."""
        black = self.review["moves"][max(index - 1, 0)]["black_chance"]
        return black if index % 2 == 0 else 1 - black

    def cost(self, index):
        black = self.review["moves"][index]["black_chance"]
        return self.chance_before(index) - (black if index % 2 == 0 else 1 - black)


class Board:
    """Finds plain oversights by trying every point, and shares no code with the coach."""

    def __init__(self, points, is_standard):
        self.stones = {point: index % 2 for index, point in enumerate(points)}
        self.is_standard = is_standard

    def is_five(self, point, side, axis):
        length = 1
        for sign in (1, -1):
            steps = 1
            while self.stones.get((point[0] + sign * steps * axis[0],
                                   point[1] + sign * steps * axis[1])) == side:
                steps += 1
            length += steps - 1
        return length == 5 or (length > 5 and not self.is_standard)

    def empty_points(self):
        return [point for point in POINTS if point not in self.stones]

    def fives(self, side):
        return {point for point in self.empty_points()
                if any(self.is_five(point, side, axis) for axis in AXES)}

    def makes_open_four(self, point, side, axis):
        self.stones[point] = side
        line = [(point[0] + steps * axis[0], point[1] + steps * axis[1]) for steps in range(-4, 5)]
        ends = [index for index, end in enumerate(line)
                if 0 <= min(end) and max(end) < SIZE and end not in self.stones
                and self.is_five(end, side, axis)]
        del self.stones[point]
        return any(index + 5 in ends for index in ends)

    def lines_with_open_three(self, side):
        """The rows, columns and diagonals on which the side could make an open four.

        Each is given as its axis and the cross product of that with a point on it, which is the
        same for all its points and differs between parallel lines.
        """
        return {(axis, point[0] * axis[1] - point[1] * axis[0])
                for point in self.empty_points() for axis in AXES
                if self.makes_open_four(point, side, axis)}


def is_plain_oversight(game, index):
    side, opponent = index % 2, 1 - index % 2
    before = Board(game.points[:index], game.is_standard)
    after = Board(game.points[:index + 1], game.is_standard)
    for fives in (before.fives(side), before.fives(opponent)):
        if fives:
            return game.points[index] not in fives
    if before.lines_with_open_three(side):
        return len(after.fives(side)) < 2
    threats = before.lines_with_open_three(opponent)
    return (bool(threats) and not after.fives(side)
            and after.lines_with_open_three(opponent) == threats)


def judged(judge, game, points):
    """The judge's score for the side that has made the last of these moves."""
    if Board(points[:-1], game.is_standard).fives((len(points) - 1) % 2) & {points[-1]}:
        return WON
    with running_engine(judge, game.is_standard, JUDGE_NODES) as engine:
        reply, score = search_after(engine, points)
    if score is None:
        # A forced move is played without a search.
        return -judged(judge, game, [*points, reply])
    return -score


def judge_advice(judge, game, index):
    """The judge's scores after the better move and, for a costly move, after the one played."""
    better = point_named(game.review["moves"][index]["better"])
    after_better = judged(judge, game, [*game.points[:index], better])
    is_costly = game.cost(index) >= 0.25
    return after_better, judged(judge, game, game.points[:index + 1]) if is_costly else None


def share(flags):
    flags = list(flags)
    return f"{sum(flags)} of {len(flags)}"


def quality_of(games, judge, pool):
    moves = [(game, index, move) for game in games
             for index, move in enumerate(game.review["moves"])]
    turns = [(game, game.review["turning_point"] - 1) for game in games
             if game.review["turning_point"]]
    advice = list(pool.map(lambda each: judge_advice(judge, each[0], each[1]),
                           [each for each in moves if each[2].get("better")]))
    return {
        "Games with a turning point": f"{len(turns)} of {len(games)}",
        "Plain oversights that are marked": share(
            move["verdict"] != "ok" for game, index, move in moves
            if is_plain_oversight(game, index)),
        "Turning points at which the loser still had 15% or more": share(
            game.chance_before(turn) >= 0.15 for game, turn in turns),
        "Turning points that pass over a far worse move": share(
            any(game.cost(index) > game.cost(turn) + 0.1
                for index in range(turn % 2, len(game.points), 2)) for game, turn in turns),
        "Better moves that lose by force": share(better == -WON for better, _ in advice),
        "Moves said to cost 25 points or more, where the judge agrees": share(
            better > played for better, played in advice if played is not None),
    }


def speed_of(programs, games):
    """The games are reviewed one at a time, so that they do not slow each other."""
    lines = output_of([programs / "review_benchmark"], "".join(game.sgf for game in games))
    rows = [[float(word) for word in line.split()] for line in lines.splitlines()]
    waits = [first for _, first, _ in rows if first >= 0]
    long_games = [40 * whole / moves for moves, _, whole in rows if moves >= 30]

    def spread(seconds):
        return f"{statistics.median(seconds):.1f}, {max(seconds):.1f}" if seconds else ""

    return {"Seconds to the first finding: median, most": spread(waits),
            "First findings within 2 s": share(wait <= 2 for wait in waits),
            "Seconds for 40 moves, in games of 30 or more: median, most": spread(long_games)}


def measure(path, options):
    programs = options.build / "bin"

    def review(sgf):
        return json.loads(output_of([programs / "wxgomoku-analyse", "review", "-"], sgf))

    sgfs = games_as_sgf(programs, path)[options.first::options.every]
    with ThreadPoolExecutor(options.jobs) as pool:
        games = [Game(sgf, reviewed) for sgf, reviewed in zip(sgfs, pool.map(review, sgfs))]
        column = quality_of(games, options.judge, pool)
        repeated = games[:REPEATED_GAMES]
        column["Two reviews of one game are the same"] = share(
            pool.map(lambda game: review(game.sgf) == game.review, repeated))
    return column if options.no_speed else column | speed_of(programs, games[:TIMED_GAMES])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the build folder")
    parser.add_argument("judge", help="the judge's program")
    parser.add_argument("files", type=Path, nargs="+", help="records of games")
    parser.add_argument("--every", type=int, default=1, help="take only one game in so many")
    parser.add_argument("--first", type=int, default=0, help="pass over so many games first")
    parser.add_argument("--jobs", type=int, default=2, help="programs to run at once")
    parser.add_argument("--no-speed", action="store_true", help="leave out the timings")
    options = parser.parse_args()
    columns = [measure(path, options) for path in options.files]
    print("| | " + " | ".join(path.name for path in options.files) + " |")
    print("|---" * (len(columns) + 1) + "|")
    for row in columns[0]:
        print(f"| {row} | " + " | ".join(column[row] for column in columns) + " |")


if __name__ == "__main__":
    main()
