#!/usr/bin/env python3
"""Synthesises resources/sounds/*.wav. The build does not run this: commit what it writes."""

import math
import random
import struct
import wave
from pathlib import Path

RATE = 22050
FOLDER = Path(__file__).resolve().parent.parent / "resources" / "sounds"

# Overtones, as (multiple of the pitch, strength).
BELL = ((1, 1), (2, 0.3), (3, 0.08), (4.2, 0.04))
WOOD = ((1, 1), (3.9, 0.12))


def note(key, seconds, timbre=BELL, bend=0):
    """A struck note. `key` is a MIDI key, and it bends by that many semitones as it fades."""
    count = int(seconds * RATE)
    phase = 0
    for at in range(count):
        share = at / count
        phase += math.tau * 440 * 2 ** ((key + bend * share - 69) / 12) / RATE
        tone = sum(part * math.sin(phase * k) * math.exp(-2 * k * share) for k, part in timbre)
        yield tone * min(1, at / (0.004 * RATE)) * (1 - share) ** 2


def rustle(seconds, brightness, swell):
    """Filtered noise, loudest after the share `swell` of its length."""
    count = int(seconds * RATE)
    noise = random.Random(1)
    rough = smooth = 0
    for at in range(count):
        share = at / count
        rough += brightness * (noise.uniform(-1, 1) - rough)
        smooth += brightness * (rough - smooth)
        yield 2 * smooth * min(share / swell, (1 - share) / (1 - swell)) ** 2


def tune(keys, gap, ring, timbre=BELL, start=0):
    return [(start + place * gap, note(key, ring, timbre)) for place, key in enumerate(keys)]


# Each is its peak level, and its parts with the second at which they begin.
SOUNDS = {
    "step": (0.16, [(0, note(60, 0.07, WOOD, -5)), (0, rustle(0.04, 0.2, 0.1))]),
    "hit": (0.45, [(0, note(52, 0.18, WOOD, -12)), (0, rustle(0.09, 0.4, 0.05))]),
    "cast": (0.3, [(0, rustle(0.3, 0.12, 0.6)), *tune((74, 79, 81, 86), 0.045, 0.3)]),
    "heal": (0.28, tune((72, 76, 79), 0.08, 0.45)),
    "knock-out": (0.45, [(0, note(45, 0.4, WOOD, -7)), *tune((64, 60, 55), 0.09, 0.35, WOOD)]),
    "score": (0.32, tune((79, 84), 0.08, 0.5)),
    "send": (0.36, [(0, rustle(0.2, 0.35, 0.4)), (0.36, note(50, 0.14, WOOD, -6)),
                    (0.46, rustle(0.42, 0.18, 0.45)), *tune((79, 86), 0.08, 0.3, start=0.58)]),
    "your-turn": (0.32, tune((67, 74), 0.14, 0.7)),
    "win": (0.42, [*tune((60, 64, 67, 72), 0.12, 0.5), *tune((72, 76, 79), 0.02, 1, start=0.54)]),
    "lose": (0.32, [*tune((67, 64, 62), 0.2, 0.6), *tune((57, 60), 0.02, 0.9, start=0.62)]),
}


def mix(parts):
    samples = []
    for start, part in parts:
        for at, sample in enumerate(part, int(start * RATE)):
            samples += [0] * (at + 1 - len(samples))
            samples[at] += sample
    return samples


for name, (peak, parts) in SOUNDS.items():
    mixed = mix(parts)
    gain = 32767 * peak / max(map(abs, mixed))
    with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(b"".join(struct.pack("<h", round(gain * each)) for each in mixed))
