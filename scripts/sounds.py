"""Synthesise resources/sounds/*.wav."""

import math
import random
import struct
import wave
from pathlib import Path

FOLDER = Path(__file__).resolve().parent.parent / "resources" / "sounds"
RATE = 32_000
PEAK = 0.45
"""Of full scale: well below the system's alerts."""

Samples = list[float]


def chime(hertz: float, seconds: float, glide: float = 1.0) -> Samples:
    """A struck wooden bar. Its pitch ends at `glide` times the start."""
    samples, phase = [], 0.0
    for n in range(int(seconds * RATE)):
        part = n / (seconds * RATE)
        phase += 2 * math.pi * hertz * glide**part / RATE
        tone = math.sin(phase) + 0.25 * math.sin(4 * phase) * math.exp(-14 * part)
        samples.append(tone * min(1, n / 100) * math.exp(-4 * part) * (1 - part))
    return samples


def knock(hertz: float, loudness: float) -> Samples:
    """A die's corner on the table."""
    noise = random.Random(hertz)
    return [
        loudness * (tone + noise.uniform(-0.35, 0.35) * math.exp(-n / 60) * min(1, n / 10))
        for n, tone in enumerate(chime(hertz, 0.05, 0.8))
    ]


def write(name: str, *parts: tuple[float, Samples]) -> None:
    """Mix `parts`, each starting at its time in seconds."""
    mixed = [0.0] * max(int(start * RATE) + len(part) for start, part in parts)
    for start, part in parts:
        for n, sample in enumerate(part, int(start * RATE)):
            mixed[n] += sample
    scale = PEAK * 32767 / max(map(abs, mixed))
    with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(struct.pack(f"<{len(mixed)}h", *(round(s * scale) for s in mixed)))


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    write("roll", (0, knock(820, 1)), (0.06, knock(1040, 0.55)), (0.1, knock(930, 0.3)))
    write("lost", (0, knock(700, 0.7)), (0.06, chime(311, 0.2)), (0.2, chime(233, 0.34, 0.9)))
    write("hold", (0, chime(659, 0.2)), (0.08, chime(988, 0.34)))
    rising = [(0.11 * n, chime(hertz, 0.3)) for n, hertz in enumerate((523, 659, 784))]
    write("win", *rising, *((0.35, chime(hertz, 0.8)) for hertz in (523, 784, 1047)))


if __name__ == "__main__":
    main()
