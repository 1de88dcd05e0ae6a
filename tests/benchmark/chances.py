#!/usr/bin/python3
"""Fits the formula that turns the engine's score into a chance of winning to the results of games.

The games are freestyle or Standard on 15x15. Each position is searched without knowledge of the
moves that followed it.
"""

import argparse
import math
import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from coach import games_as_sgf
from engine_process import running_engine, search_after

NODES = 120_000
# The chance that is left to a side whose position is lost.
UPSETS = (0.005, 0.01, 0.02, 0.03, 0.04, 0.06)
# The score that means odds of e to 1.
SCORES_PER_LOGIT = range(100, 2001, 10)
BLACKS_RESULT = {"B": 1, "W": 0, "0": 0.5}


def samples_of(program, sgf):
    """For each position, the score of the side to move and its result in the game, from 0 to 1."""
    winner = re.search(r"RE\[([BW0])", sgf)
    if not winner:
        return []
    blacks_result = BLACKS_RESULT[winner[1]]
    moves = [(ord(column) - ord("a"), ord(row) - ord("a"))
             for column, row in re.findall(r";[BW]\[([a-o])([a-o])\]", sgf)]
    samples = []
    with running_engine(program, "RU[Standard]" in sgf, NODES) as engine:
        for count in range(1, len(moves)):
            _, score = search_after(engine, moves[:count])
            if score is not None:
                samples.append((score, blacks_result if count % 2 == 0 else 1 - blacks_result))
    return samples


def log_loss(samples, upset, score_per_logit):
    """How badly the formula with these two numbers predicts the results. Lower is better."""
    total = 0
    for score, result in samples:
        # This form of the logistic function does not overflow for a forced result.
        logistic = (1 + math.tanh(score / score_per_logit / 2)) / 2
        chance = upset + (1 - 2 * upset) * logistic
        total -= result * math.log(chance) + (1 - result) * math.log(1 - chance)
    return total / len(samples)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the build folder")
    parser.add_argument("file", type=Path, help="records of finished games")
    parser.add_argument("--jobs", type=int, default=2, help="programs to run at once")
    options = parser.parse_args()
    programs = options.build / "bin"
    with ThreadPoolExecutor(options.jobs) as pool:
        games = pool.map(lambda sgf: samples_of(programs / "pbrain-wxgomoku", sgf),
                         games_as_sgf(programs, options.file))
        samples = [sample for game in games for sample in game]
    print(f"{len(samples)} positions")
    print("| Upsets | Best score for a logit | Log loss |\n|---|---|---|")
    for upset in UPSETS:
        loss, scale = min((log_loss(samples, upset, scale), scale) for scale in SCORES_PER_LOGIT)
        print(f"| {upset} | {scale} | {loss:.4f} |")


if __name__ == "__main__":
    main()
