"""Asks a Gomocup engine that prints INFO blocks for its opinion of positions on 15x15."""

import re
import subprocess
from contextlib import contextmanager

SIZE = 15
WON = 100_000


@contextmanager
def running_engine(program, is_standard, nodes):
    """The engine's process, set up for the rule and for so many nodes in each search."""
    with subprocess.Popen([program], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                          text=True) as engine:
        engine.stdin.write(f"START {SIZE}\nINFO rule {int(is_standard)}\n"
                           f"INFO timeout_turn 600000\nINFO max_node {nodes}\n"
                           "INFO show_detail 2\n")
        yield engine
        engine.communicate("END\n")


def search_after(engine, moves):
    """The engine's next move, and its score for the side that makes it.

    A forced result scores WON or -WON. A forced move is played without a search, so its score is
    None.
    """
    stones = "".join(f"{column},{row},{1 + (len(moves) - index) % 2}\n"
                     for index, (column, row) in enumerate(moves))
    engine.stdin.write(f"BOARD\n{stones}DONE\n")
    engine.stdin.flush()
    score = None
    while not (reply := re.fullmatch(r"(\d+),(\d+)\s*", line := engine.stdout.readline())):
        if not line or line.startswith("ERROR"):
            raise RuntimeError(f"The engine has given no move. {line}")
        if line.startswith("INFO EVAL"):
            word = line.split()[2]
            score = (-WON if word.startswith("-") else WON) if "M" in word else int(word)
    return (int(reply[1]), int(reply[2])), score
