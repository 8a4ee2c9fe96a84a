"""Synthesise resources/sounds/*.wav."""

import math
import random
import struct
import wave
from pathlib import Path

FOLDER = Path(__file__).resolve().parent.parent / "resources" / "sounds"
RATE = 32_000
PEAK = 0.45
"""The peak volume as a share of full scale, well below that of the system's alerts."""

Samples = list[float]


def chime(hertz: float, seconds: float, glide: float = 1.0) -> Samples:
    """Synthesise a struck wooden bar, whose pitch ends at `glide` times its starting pitch."""
    samples, phase = [], 0.0
    for n in range(int(seconds * RATE)):
        part = n / (seconds * RATE)
        phase += 2 * math.pi * hertz * glide**part / RATE
        tone = math.sin(phase) + 0.25 * math.sin(4 * phase) * math.exp(-14 * part)
        samples.append(tone * min(1, n / 100) * math.exp(-4 * part) * (1 - part))
    return samples


def knock(hertz: float, loudness: float) -> Samples:
    """Synthesise a die's corner hitting the table."""
    noise = random.Random(hertz)
    return [
        loudness * (tone + noise.uniform(-0.35, 0.35) * math.exp(-n / 60) * min(1, n / 10))
        for n, tone in enumerate(chime(hertz, 0.05, 0.8))
    ]


def snort(hertz: float, seconds: float, glide: float) -> Samples:
    """Synthesise a pig's snort: a rough buzz through a snout that opens and closes."""
    samples, phase = [], 0.0
    for n in range(int(seconds * RATE)):
        part = n / (seconds * RATE)
        pitch = hertz * glide**part * (1 + 0.18 * math.sin(math.pi * part))
        phase += 2 * math.pi * pitch / RATE
        snout = 600 + 900 * math.sin(math.pi * part)
        tone = sum(
            math.sin(k * phase) / (1 + ((k * pitch - snout) / 350) ** 2) for k in range(1, 16)
        )
        rasp = 1 + 0.5 * math.sin(2 * math.pi * 38 * n / RATE)
        samples.append(0.3 * tone * rasp * math.sin(math.pi * part) ** 0.6)
    return samples


def coins(count: int) -> list[tuple[float, Samples]]:
    """Return rising chimes with their start times, from when a hold's first die reaches the bar."""
    scale = (523, 587, 659, 784, 880, 1047, 1175, 1319)[-count:]
    return [(0.18 + 0.055 * n, chime(hertz, 0.3)) for n, hertz in enumerate(scale)]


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
    write(
        "throw",
        (0, knock(1100, 0.25)),
        (0.2, knock(820, 1)),
        (0.35, knock(1040, 0.55)),
        (0.42, knock(930, 0.3)),
    )
    write("roll", (0, knock(930, 0.5)), (0.01, chime(784, 0.14)))
    write("lost", (0, knock(700, 0.7)), (0.04, snort(260, 0.3, 0.6)))
    write(
        "big-lost", (0, knock(500, 1)), (0.04, snort(720, 0.42, 0.7)), (0.48, snort(330, 0.4, 0.5))
    )
    write("hold", *coins(3))
    write("big-hold", *coins(8), (0, snort(330, 0.16, 1.6)))
    write("oink", (0, snort(210, 0.15, 1.2)), (0.17, snort(240, 0.17, 1.3)))
    write("kind", *((0.2 * n, chime(hertz, 0.5)) for n, hertz in enumerate((523, 440, 523))))
    rising = [(0.11 * n, chime(hertz, 0.3)) for n, hertz in enumerate((523, 659, 784))]
    write("win", *rising, *((0.35, chime(hertz, 0.8)) for hertz in (523, 784, 1047)))


if __name__ == "__main__":
    main()
