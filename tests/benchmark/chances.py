#!/usr/bin/python3
"""Fits the formula that turns the engine's score into a chance of winning to the results of games.

The games are freestyle or Standard on 15x15. Each position is searched without knowledge of the
moves that followed it.
"""

import argparse
import math
import re
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from coach import SIZE, WON, output_of

NODES = 120_000
UPSETS = (0.005, 0.01, 0.02, 0.03, 0.04, 0.06)
SCORES_PER_LOGIT = range(100, 2001, 10)
BLACKS_POINTS = {"B": 1, "W": 0, "0": 0.5}


def score_after(engine, points):
    """For the side to move. A forced move is played without a search, and has no score."""
    stones = "".join(f"{column},{row},{1 + (len(points) - index) % 2}\n"
                     for index, (column, row) in enumerate(points))
    engine.stdin.write(f"BOARD\n{stones}DONE\n")
    engine.stdin.flush()
    score = None
    while not re.fullmatch(r"\d+,\d+\s*", line := engine.stdout.readline()):
        if not line or line.startswith("ERROR"):
            raise RuntimeError(f"The engine has given no move. {line}")
        if line.startswith("INFO EVAL"):
            word = line.split()[2]
            score = (-WON if word.startswith("-") else WON) if "M" in word else int(word)
    return score


def samples_of(program, sgf):
    """Pairs of a score and the points that its side went on to get."""
    result = re.search(r"RE\[([BW0])", sgf)
    if not result:
        return []
    black = BLACKS_POINTS[result[1]]
    points = [(ord(column) - ord("a"), ord(row) - ord("a"))
              for column, row in re.findall(r";[BW]\[([a-o])([a-o])\]", sgf)]
    with subprocess.Popen([program], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                          text=True) as engine:
        engine.stdin.write(f"START {SIZE}\nINFO rule {int('RU[Standard]' in sgf)}\n"
                           f"INFO timeout_turn 600000\nINFO max_node {NODES}\nINFO show_detail 2\n")
        samples = [(score_after(engine, points[:count]), 1 - black if count % 2 else black)
                   for count in range(1, len(points))]
        engine.communicate("END\n")
    return [(score, points) for score, points in samples if score is not None]


def log_loss(samples, upset, score_per_logit):
    total = 0
    for score, points in samples:
        logistic = (1 + math.tanh(score / score_per_logit / 2)) / 2
        chance = upset + (1 - 2 * upset) * logistic
        total -= points * math.log(chance) + (1 - points) * math.log(1 - chance)
    return total / len(samples)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the build folder")
    parser.add_argument("file", type=Path, help="records of finished games")
    parser.add_argument("--jobs", type=int, default=2, help="programs to run at once")
    options = parser.parse_args()
    programs = options.build / "bin"
    records = output_of([programs / "wxgomoku-convert", "--to", "sgf", options.file])
    with ThreadPoolExecutor(options.jobs) as pool:
        games = pool.map(lambda sgf: samples_of(programs / "pbrain-wxgomoku", sgf),
                         records.split("(;FF")[1:])
        samples = [sample for game in games for sample in game]
    print(f"{len(samples)} positions")
    print("| Upsets | Best score for a logit | Log loss |\n|---|---|---|")
    for upset in UPSETS:
        loss, scale = min((log_loss(samples, upset, scale), scale) for scale in SCORES_PER_LOGIT)
        print(f"| {upset} | {scale} | {loss:.4f} |")


if __name__ == "__main__":
    main()
