#!/usr/bin/env python3
"""Writes the game's two sounds beside this file, as sums of fading sine waves."""

import math
import struct
import wave
from pathlib import Path
from typing import NamedTuple

RATE = 22050


class Partial(NamedTuple):
    hertz: float
    level: float
    fade_seconds: float
    start_seconds: float = 0

    def at(self, seconds: float) -> float:
        age = max(seconds - self.start_seconds, 0)
        envelope = min(age / 0.0005, 1) * math.exp(-age / self.fade_seconds)
        return self.level * envelope * math.sin(math.tau * self.hertz * age)


def write(name: str, seconds: float, partials: list[Partial]) -> None:
    samples = [
        round(32767 * sum(partial.at(index / RATE) for partial in partials))
        for index in range(round(seconds * RATE))
    ]
    with wave.open(str(Path(__file__).with_name(name)), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(struct.pack(f"<{len(samples)}h", *samples))


if __name__ == "__main__":
    # The board's low knock under the stone's short ring.
    knock = [Partial(310, 0.10, 0.018), Partial(870, 0.12, 0.011)]
    ring = [Partial(2150, 0.09, 0.006), Partial(3900, 0.05, 0.003)]
    write("stone.wav", 0.12, knock + ring)
    write("low-time.wav", 0.6, [Partial(880, 0.16, 0.06), Partial(660, 0.16, 0.07, 0.16)])
