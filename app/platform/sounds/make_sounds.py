#!/usr/bin/env python3
"""Synthesise Hiki's sound effects as mono, 16-bit, 22,050 Hz WAV files.

Every sound is a series of impacts. An impact is a few decaying sine waves (the
resonances of the wood) plus a burst of filtered noise (the contact). The noise
is seeded, so each run writes the same files.

Usage: make_sounds.py [DIRECTORY]    (default: the directory of this script)
"""

import argparse
import math
import random
import struct
import wave
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

RATE = 22_050
FULL_SCALE = 32_767
FADE_IN_SECONDS = 0.001
FADE_OUT_SECONDS = 0.03
RUMBLE_CUTOFF_HZ = 40


class Mode(NamedTuple):
    """One resonance; `decay` is the time in seconds to fall to 1/e."""

    hertz: float
    level: float
    decay: float


class Material(NamedTuple):
    """How an object sounds when struck; `attack` is longer for softer ones."""

    modes: tuple[Mode, ...]
    attack: float
    noise: Mode  # `hertz` is the cutoff of the low-pass filter


DIE = Material(
    modes=(Mode(1850, 0.7, 0.006), Mode(2930, 0.6, 0.004), Mode(4400, 0.35, 0.003)),
    attack=0.0002,
    noise=Mode(6000, 1.0, 0.002),
)
BOARD = Material(
    modes=(Mode(205, 0.6, 0.022), Mode(370, 0.7, 0.016), Mode(610, 0.5, 0.011)),
    attack=0.0006,
    noise=Mode(1500, 0.8, 0.007),
)
PIECE = Material(
    modes=(Mode(790, 0.8, 0.011), Mode(1270, 0.5, 0.008), Mode(2140, 0.25, 0.005)),
    attack=0.0004,
    noise=Mode(3200, 0.8, 0.003),
)
BLOCK = Material(
    modes=(Mode(1040, 1.0, 0.030), Mode(1730, 0.6, 0.018), Mode(3050, 0.4, 0.009)),
    attack=0.0002,
    noise=Mode(6500, 1.2, 0.004),
)
FELT = Material(
    modes=(Mode(150, 0.9, 0.045), Mode(245, 0.8, 0.034), Mode(390, 0.5, 0.022)),
    attack=0.004,
    noise=Mode(500, 1.0, 0.018),
)


def low_pass(samples: list[float], hertz: float) -> list[float]:
    """Apply a one-pole low-pass filter."""
    weight = 1 - math.exp(-math.tau * hertz / RATE)
    value = 0.0
    filtered = []
    for sample in samples:
        value += weight * (sample - value)
        filtered.append(value)
    return filtered


class Track:
    """A stretch of silence to mix impacts into."""

    def __init__(self, seconds: float, seed: int) -> None:
        self.samples = [0.0] * round(seconds * RATE)
        self.random = random.Random(seed)

    def strike(self, material: Material, at: float, level: float, pitch: float = 1.0) -> None:
        """Add an impact `at` seconds from the start."""
        start = round(at * RATE)
        noise = [self.random.uniform(-1, 1) for _ in range(start, len(self.samples))]
        for _ in range(2):
            noise = low_pass(noise, material.noise.hertz)
        for index, hiss in enumerate(noise):
            time = index / RATE
            value = hiss * material.noise.level * math.exp(-time / material.noise.decay)
            for mode in material.modes:
                phase = math.tau * mode.hertz * pitch * time
                value += mode.level * math.sin(phase) * math.exp(-time / mode.decay)
            self.samples[start + index] += level * value * (1 - math.exp(-time / material.attack))

    def master(self, peak: float) -> list[float]:
        """Remove any offset, fade both ends to zero and scale to `peak`."""
        rumble = low_pass(self.samples, RUMBLE_CUTOFF_HZ)
        last = len(self.samples) - 1
        faded = [
            (sample - rumble[index])
            * min(1.0, index / RATE / FADE_IN_SECONDS, (last - index) / RATE / FADE_OUT_SECONDS)
            for index, sample in enumerate(self.samples)
        ]
        gain = peak / max(map(abs, faded))
        return [sample * gain for sample in faded]


def roll() -> list[float]:
    """Three dice bounce on wood, each bounce sooner and softer than the last."""
    track = Track(0.42, seed=1)
    for at, pitch in ((0.002, 1.0), (0.027, 1.13), (0.058, 0.9)):
        gap, level = 0.085, 1.0
        for _ in range(7):
            track.strike(DIE, at, level, pitch * track.random.uniform(0.93, 1.07))
            track.strike(BOARD, at, level * 0.35, track.random.uniform(1.1, 1.4))
            at += gap * track.random.uniform(0.8, 1.2)
            gap *= 0.8
            level *= track.random.uniform(0.65, 0.85)
    return track.master(peak=0.7)


def hit() -> list[float]:
    """A firm, bright knock."""
    track = Track(0.24, seed=2)
    track.strike(BLOCK, 0.002, 1.0)
    track.strike(BOARD, 0.002, 0.7)
    return track.master(peak=0.85)


def miss() -> list[float]:
    """A soft, dull thud."""
    track = Track(0.26, seed=3)
    track.strike(FELT, 0.002, 1.0)
    return track.master(peak=0.55)


def move() -> list[float]:
    """A piece is set down: one edge touches, then the whole base."""
    track = Track(0.14, seed=4)
    track.strike(PIECE, 0.002, 0.25, pitch=1.1)
    track.strike(PIECE, 0.013, 0.8)
    track.strike(BOARD, 0.013, 1.0)
    return track.master(peak=0.6)


def fall() -> list[float]:
    """The king rocks on its base, topples, and bounces to rest."""
    track = Track(1.2, seed=5)
    for at, level, pitch in ((0.002, 0.45, 1.1), (0.13, 0.25, 1.0), (0.23, 0.18, 1.06)):
        track.strike(PIECE, at, level, pitch)
        track.strike(BOARD, at, level * 0.5)
    at, gap, level = 0.46, 0.17, 1.0
    track.strike(FELT, at, 1.0, pitch=0.8)
    for _ in range(10):
        track.strike(PIECE, at, level, track.random.uniform(0.78, 0.92))
        track.strike(BOARD, at, level, pitch=0.85)
        at += gap
        gap *= 0.75
        level *= 0.7
    return track.master(peak=0.85)


SOUNDS: tuple[Callable[[], list[float]], ...] = (roll, hit, miss, move, fall)


def write_wav(path: Path, samples: list[float]) -> None:
    """Write samples in the range -1 to 1 as 16-bit PCM."""
    frames = struct.pack(f"={len(samples)}h", *(round(s * FULL_SCALE) for s in samples))
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(frames)


def main() -> None:
    parser = argparse.ArgumentParser(description="Synthesise Hiki's sound effects.")
    parser.add_argument("directory", nargs="?", type=Path, default=Path(__file__).parent)
    directory: Path = parser.parse_args().directory
    directory.mkdir(parents=True, exist_ok=True)
    for sound in SOUNDS:
        write_wav(directory / f"{sound.__name__}.wav", sound())


if __name__ == "__main__":
    main()
