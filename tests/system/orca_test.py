#!/usr/bin/python3
"""A whole game with the real Orca, whose debug log shows what it speaks."""

import os
import pty
import re
import subprocess
import sys
import threading
import time
import unittest

from desktop import SKIPPED, Gomoku, main, wait_for


class Orca:
    def __init__(self):
        self.spoken: list[str] = []
        # Orca buffers a log file, but writes to a terminal line by line.
        reader, self.terminal = pty.openpty()
        threading.Thread(target=self._listen, args=(reader,), daemon=True).start()
        self.process = subprocess.Popen(
            ["/usr/bin/orca", "--disable", "braille", "--debug-file", os.ttyname(self.terminal)],
            env=os.environ | {"SPEECHD_CMD": "/bin/false"},
            stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        wait_for(lambda: self.spoken, "Orca start", 60)

    def _listen(self, reader: int) -> None:
        for line in open(reader, errors="replace"):
            if found := re.search(r"SPEECH OUTPUT: '(.*?)'\s*(\{|voice|None|$)", line):
                self.spoken.append(found[1].strip())

    def stop(self) -> None:
        self.process.kill()
        self.process.wait()


class PlayingByEar(unittest.TestCase):
    def setUp(self):
        self.orca = Orca()
        self.addCleanup(self.orca.stop)
        self.game = self.enterContext(Gomoku())

    def hear(self, keys: str, phrase: str) -> None:
        """The keys make Orca say the phrase once, and nothing else about the game."""
        def heard():
            return [re.sub(r" (push )?button\.?$", "", text) for text in self.orca.spoken
                    if re.search(r"[A-T]\d+,|to move|wins|Moves|Best|taken", text)]
        if keys:
            self.orca.spoken.clear()
            self.game.keys(*keys.split())
        wait_for(heard, f"Orca say '{phrase}'")
        time.sleep(0.25)
        self.assertEqual(heard(), [phrase])

    def test_a_whole_game(self):
        self.hear("", "H8, empty, Black to move")
        self.hear("space", "H8, black, White to move")
        for _ in range(2):
            self.hear("space", "H8, black, H8 is taken. Choose an empty point.")
        for column, following in zip("HIJK", "IJKL"):
            self.hear("Down", f"{column}7, empty")
            self.hear("space", f"{column}7, white, Black to move")
            self.hear(f"{following.lower()} 8", f"{following}8, empty")
            if following != "L":
                self.hear("space", f"{following}8, black, White to move")
        self.hear("F2", "L8, empty, Row: black H8 to K8. Column: empty. "
                        "Rising diagonal: white K7. Falling diagonal: empty.")
        self.hear("space", "L8, black, winning line, Black wins, A new best result! "
                  "Rematch: press F5. Review: press F8.")
        self.hear("Home", "A8, empty")
        self.hear("F3", "L8, black, winning line")
        self.hear("ctrl+n", "H8, empty, Black to move, A new game has begun. "
                            "Undo brings the last one back.")

    def test_a_lesson_its_verdict_and_the_way_on(self):
        self.hear("", "H8, empty, Black to move")
        for keys, phrases in (("ctrl+u", ["Lesson 1 of 14", "Five stones", "Hint: press F4."]),
                              ("c 3", ["C3, empty"]), ("space", ["Not yet. C3"]),
                              ("j 8", ["J8, empty"]),
                              ("space", ["Solved!", "Next: press Ctrl+U."])):
            self.orca.spoken.clear()
            self.game.keys(*keys.split())
            wait_for(lambda last=phrases[-1]: last in " ".join(self.orca.spoken), phrases[-1])
            time.sleep(0.25)
            spoken = " ".join(self.orca.spoken)
            for phrase in phrases:
                self.assertEqual(spoken.count(phrase), 1, spoken)

    def test_the_computer_and_a_hint(self):
        self.hear("", "H8, empty, Black to move")
        self.hear("F4", "H8, empty, Hint: H8 takes the centre, where lines have most room.")
        self.game.keys("ctrl+shift+n")
        self.game.expect("The computer")
        wait_for(lambda: "Two players" in " ".join(self.orca.spoken), "Orca say the preset")
        self.game.keys("Down")
        self.game.answer("Your colour", "alt+y", "End", "Return")
        self.game.expect("Moves: 1")
        self.game.keys("a", "1")
        wait_for(lambda: any(text.startswith("A1,") for text in self.orca.spoken), "Orca say A1")
        self.orca.spoken.clear()
        self.game.keys("space")
        wait_for(lambda: any("The computer plays" in text for text in self.orca.spoken), "the move")
        time.sleep(0.25)
        spoken = " ".join(self.orca.spoken)
        self.assertEqual(spoken.count("White to move"), 1, spoken)
        (point,) = re.findall(r"The computer plays ([A-O]\d+)", spoken)
        self.assertEqual(self.game.stones([point]), ["black"])


if subprocess.run(["pgrep", "-u", str(os.getuid()), "-x", "orca"], capture_output=True).stdout:
    print("Skipped: Orca is in use, and will not run twice.")
    sys.exit(SKIPPED)
main()
