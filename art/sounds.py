"""The four sounds, as soft struck notes."""

import math
import struct
import wave
from pathlib import Path
from typing import NamedTuple

RATE = 16_000


class Note(NamedTuple):
    start: float
    hertz: float
    seconds: float
    loudness: float


SOUNDS = {
    "open": [Note(0, 587.3, 0.06, 0.16)],
    "flag": [Note(0, 784.0, 0.05, 0.11), Note(0.035, 1174.7, 0.07, 0.10)],
    "win": [
        Note(0, 587.3, 0.25, 0.13),
        Note(0.08, 740.0, 0.25, 0.13),
        Note(0.16, 880.0, 0.28, 0.13),
        Note(0.24, 1174.7, 0.40, 0.13),
    ],
    "loss": [Note(0, 73.4, 0.30, 0.16), Note(0, 220.0, 0.22, 0.14), Note(0.12, 174.6, 0.36, 0.16)],
}


def level(note: Note, time: float) -> float:
    age = time - note.start
    if not 0 <= age < note.seconds:
        return 0
    # Rising from silence and falling back to it, a note never clicks.
    envelope = min(age / 0.003, 1) * (1 - age / note.seconds) ** 3
    phase = math.tau * note.hertz * age
    return note.loudness * envelope * (math.sin(phase) + 0.25 * envelope * math.sin(2 * phase))


def write(notes: list[Note], path: Path) -> None:
    count = math.ceil(max(note.start + note.seconds for note in notes) * RATE)
    samples = [round(32767 * sum(level(note, n / RATE) for note in notes)) for n in range(count)]
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, count, "NONE", ""))
        file.writeframes(struct.pack(f"<{count}h", *samples))
