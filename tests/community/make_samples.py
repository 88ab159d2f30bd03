"""Writes one made-up game into tests/samples in each format that Akna reads but does not write.

...*.    An early flag, an opening, a "1.5 click", a middle click, a wasted click and two more:
.....    4 left, 2 right and 2 double clicks win it in 2.5 seconds. Its 3BV is 7.
...*.
.....
"""

from pathlib import Path
from struct import pack

COLUMNS, ROWS = 5, 4
MINES = [(3, 0), (3, 2)]
EARLY_FLAG = MINES[0]
BBBV, MILLIS = 7, 2500
PLAYER = "扫雷者"
CODES = {"mv": 1, "lc": 2, "lr": 3, "rc": 4, "rr": 5, "mc": 6, "mr": 7, "pf": 8, "cc": 9}

# Milliseconds, kind, and the pixel on cells of 16.
Event = tuple[int, str, int, int]
EVENTS: list[Event] = [
    (0, "lc", 8, 8),
    (0, "lr", 8, 8),
    (400, "rc", 52, 34),
    (450, "mv", 46, 30),
    (500, "lc", 40, 24),
    (600, "lr", 40, 24),
    (610, "rr", 40, 24),
    (1000, "mc", 56, 24),
    (1100, "mr", 56, 24),
    (1500, "lc", 8, 8),
    (1550, "lr", 8, 8),
    (2000, "lc", 56, 56),
    (2050, "lr", 56, 56),
    (2400, "lc", 72, 56),
    (2500, "lr", 72, 56),
]


def u24(number: int) -> bytes:
    return number.to_bytes(3, "big")


def cells(pairs: list[tuple[int, int]]) -> bytes:
    return pack(">H", len(pairs)) + b"".join(bytes(pair) for pair in pairs)


def avf() -> bytes:
    kinds = {"mv": 1, "lc": 3, "lr": 5, "rc": 9, "rr": 17, "mc": 33, "mr": 65}
    file = pack(">6BBBH", 52, 9, 9, 9, 9, 6, COLUMNS - 1, ROWS - 1, len(MINES))
    file += b"".join(bytes([row + 1, column + 1]) for column, row in MINES)
    file += b"[noise\x7f9[3|W5H4M2|1.1.2020.12:00:00:0000|1.12:00:02:5000|B7T3.50]noise"
    for millis, kind, x, y in [(0, "rc", 48, 0), (0, "rr", 48, 0), *EVENTS]:
        file += bytes([kinds[kind], 0, millis // 1000 + 1, x, millis % 1000 // 10, 0, 0, y])
    return file + bytes(8) + b"cs=" + bytes(17) + b"\rSkin: 3.1\r" + PLAYER.encode("gbk") + b"\r"


def rmv(version: int) -> bytes:
    events, last = b"", EVENTS[0]
    for event in EVENTS[1:]:
        millis, kind, x, y = event
        if version == 1:
            events += bytes([CODES[kind]]) + u24(millis) + pack(">BHH", 0, x + 12, y + 56)
        elif kind == "mv":
            across, down = (x - last[2]) // 2 & 15, (y - last[3]) // 2 & 15
            events += bytes([28, millis - last[0], across << 4 | down])
        else:
            events += bytes([CODES[kind]]) + u24(millis) + pack(">Bhh", 0, x // 2, y // 2)
        last = event
    events += bytes([19, 4, 3, 16]) + u24(MILLIS)

    name = PLAYER.encode("gbk" if version == 1 else "utf-8")
    sections = [
        b"Sample",
        pack(">HB", 1, len(name)) + name,
        pack(">IBB", 0, COLUMNS, ROWS) + cells(MINES),
        cells([EARLY_FLAG]),
    ]
    if version == 1:
        head, sections = b"*rmv\0\1", [b"\n#\n", *sections, bytes([0, 0, 0, 3])]
    else:
        head, sections = b"*rmv\0\2\1\5", [*sections, bytes([0, 0, 0, 3, BBBV, 0, 8]), bytes(2)]
    body = b"".join(pack(">H", len(section)) for section in sections)
    body += pack(">IH", len(events), 0) + b"".join(sections) + events
    return head + pack(">I", len(head) + 4 + len(body)) + body


def evf(version: int) -> bytes:
    file = bytes([version, 0xE0]) + (b"\0" if version == 3 else b"")
    file += pack(">BBHBHH", ROWS, COLUMNS, len(MINES), 32, 0, BBBV) + u24(MILLIS)
    file += b"Sample\0" + PLAYER.encode() + bytes(6 if version < 2 else 7)
    file += u24(sum(1 << (23 - row * COLUMNS - column) for column, row in MINES))
    for millis, kind, x, y in [(0, "pf", 48, 0), *EVENTS]:
        code = CODES["cc"] if millis == 500 else CODES[kind]
        if version == 3 and kind in ("mc", "mr"):
            code = 12
        file += bytes([code]) + u24(millis) + pack(">HH", 2 * x, 2 * y)
    return file + b"\xff"


def main() -> None:
    folder = Path(__file__).parent.parent / "samples"
    (folder / "game.avf").write_bytes(avf())
    for version in (1, 2):
        (folder / f"game-v{version}.rmv").write_bytes(rmv(version))
    for version in (1, 2, 3):
        (folder / f"game-v{version}.evf").write_bytes(evf(version))


if __name__ == "__main__":
    main()
