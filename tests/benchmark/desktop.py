#!/usr/bin/python3
"""Measures wxgomoku beside an empty wxFrame, 225 bare buttons, and Bovo if it is installed.

Usage: tests/support/on_desktop.sh tests/benchmark/desktop.py BUILD_FOLDER [--quick] [--launch]

--quick takes fewer samples, and --launch stops after comparing the launches.
"""

import os
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

BIN = Path(sys.argv[1]).resolve() / "bin"
QUICK = "--quick" in sys.argv
LAUNCHES = 3 if QUICK else 9


def xdotool(*arguments) -> str:
    return subprocess.run(["xdotool", *map(str, arguments)], capture_output=True, text=True,
                          check=True).stdout.strip()


class Program:
    def __init__(self, *command):
        home = tempfile.mkdtemp(dir=Path.home())
        self.process = subprocess.Popen(
            command, env=os.environ | {"XDG_CONFIG_HOME": home, "XDG_DATA_HOME": home},
            stderr=subprocess.DEVNULL)
        self.settle(0.5)
        self.window = xdotool("search", "--sync", "--onlyvisible", "--pid",
                              self.process.pid).split()[-1]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()

    def cpu_ms(self) -> float:
        """Linux's CPU clock of the process, which counts all its threads, past and present."""
        return time.clock_gettime(~self.process.pid << 3 | 2) * 1000

    def window_cpu_ms(self) -> float:
        """The main thread's alone."""
        return int(Path(f"/proc/{self.process.pid}/schedstat").read_text().split()[0]) / 1e6

    def wakeups(self) -> int:
        return int(Path(f"/proc/{self.process.pid}/schedstat").read_text().split()[2])

    def resident_mb(self) -> float:
        pages = int(Path(f"/proc/{self.process.pid}/statm").read_text().split()[1])
        return pages * os.sysconf("SC_PAGE_SIZE") / 2**20

    def settle(self, quiet_seconds: float = 0.12) -> None:
        """The quiet has to outlast the gap between two frames of a motion."""
        before = -1.0
        while (now := self.cpu_ms()) - before > 0.05:
            before = now
            time.sleep(quiet_seconds)

    def cost_of(self, *command) -> float:
        """One action at a time, so that the toolkit cannot merge the work of several."""
        before = self.cpu_ms()
        xdotool(*command)
        self.settle()
        return self.cpu_ms() - before


def compare_launches(programs: dict) -> None:
    samples = {name: [] for name in programs}
    for _ in range(LAUNCHES):
        for name, command in programs.items():
            with Program(*command) as program:
                samples[name].append((program.cpu_ms(), program.resident_mb()))
    medians = {name: [statistics.median(column) for column in zip(*runs)]
               for name, runs in samples.items()}
    base_cpu, base_memory = medians["empty frame"]
    for name, (cpu, memory) in medians.items():
        print(f"{name}: launch {cpu:.0f} ms ({cpu / base_cpu:.2f}x), "
              f"resident {memory:.1f} MB ({memory / base_memory:.2f}x)")


def report(name: str, costs: list[float]) -> None:
    print(f"{name}: median {statistics.median(costs):.1f} ms, worst {max(costs):.1f} ms")


def measure_play(game: Program) -> None:
    arrows, stones = [], []
    xdotool("type", "a6")
    game.settle()
    # Three rows of alternating stones, which make no five.
    for step in (["Right"] * 14 + ["Up"] + ["Left"] * 14 + ["Up"] + ["Right"] * 14):
        stones.append(game.cost_of("key", "space"))
        arrows.append(game.cost_of("key", step))
    report("arrow key", arrows)
    report("placed stone", stones)
    report("resize step", [game.cost_of("windowsize", game.window, 620 + 17 * step, 740 + 17 * step)
                           for step in list(range(10)) + list(range(8, -1, -1))])
    time.sleep(2)
    cpu, wakeups = game.cpu_ms(), game.wakeups()
    time.sleep(5)
    print(f"idle for 5 s: {game.cpu_ms() - cpu:.1f} ms, {game.wakeups() - wakeups} wake-ups")


def measure_endurance(game: Program) -> None:
    ten_moves_and_a_restart = ["space", "Right"] * 5 + ["Up"] + ["space", "Left"] * 5 + ["ctrl+n"]
    readings = []
    for _ in range(10):
        for _ in range(10):
            xdotool("key", "--delay", 1, *ten_moves_and_a_restart * 10)
            game.settle()
        readings.append(f"{game.resident_mb():.1f}")
    print("resident MB after each 1,000 moves and 100 restarts:", " ".join(readings))


def random_games(count: int, moves: int) -> list[str]:
    """Lines that make no five: Black keeps to pairs of points that White's separate."""
    draw = random.Random(1)
    points = [(x, y) for x in range(15) for y in range(3, 15)]
    own = [[f"{chr(97 + x)}{chr(97 + y)}" for x, y in points if (x // 2 + y) % 2 == side]
           for side in (0, 1)]
    return ["".join(f";B[{black}];W[{white}]" for black, white in
                    zip(draw.sample(own[0], moves // 2), draw.sample(own[1], moves // 2)))
            for _ in range(count)]


def measure_large_records(path: Path) -> None:
    def tree(games: list[str]) -> str:
        return "(;GM[4]SZ[15]" + "".join(f"({game})" for game in games) + ")"

    def collection(count: int) -> str:
        return "\n".join(f"(;GM[4]SZ[15]PB[Ann]PW[林]{game})" for game in random_games(count, 60))

    edits = {"move": [("type", f"{column}15") for column in "acegikmo"],
             "keystroke": [("key", letter) for letter in "acomment"]}
    steps = {"step": [("key", key) for key in ["alt+Home", "alt+Right", "alt+Down", "alt+Up"] * 3]}
    for name, text, actions in (
            ("200,000 nodes", tree(random_games(10_000, 20)), edits),
            ("45,000 games", collection(45_000), edits),
            ("200,000 games", collection(200_000), edits),
            ("20,000 siblings", tree(random_games(20_000, 2)), steps),
            ("a 100 kB line", f"(;GM[4](;B[hh]C[{'a comment ' * 10_000}])(;B[aa]))", steps)):
        record = Path.home() / "large.sgf"
        record.write_text(text)
        with Program(path, record) as game:
            if name.endswith("games"):
                game.cost_of("key", "Return")
            game.settle(0.5)
            print(f"{name}: opened in {game.cpu_ms():.0f} ms, {game.resident_mb():.0f} MB")
            game.cost_of("key", "ctrl+l")
            for action, commands in actions.items():
                if action == "keystroke":
                    game.cost_of("key", "ctrl+k")
                costs = []
                for command in commands:
                    if action == "move":
                        game.cost_of(*command)
                        command = ("key", "space")
                    before = game.window_cpu_ms()
                    game.cost_of(*command)
                    costs.append(game.window_cpu_ms() - before)
                report(f"  a {action}", costs)


def main() -> None:
    programs = {"empty frame": [BIN / "yardstick"],
                "225 bare buttons": [BIN / "yardstick", "buttons"],
                "wxgomoku": [BIN / "wxgomoku"]}
    if bovo := shutil.which("bovo", path=os.environ["PATH"] + ":/usr/games"):
        programs["Bovo"] = [bovo]
    xdotool("mousemove", 0, 0)
    compare_launches(programs)
    if "--launch" in sys.argv:
        return
    with Program(BIN / "wxgomoku") as game:
        measure_play(game)
        if not QUICK:
            measure_endurance(game)
    measure_large_records(BIN / "wxgomoku")


main()
