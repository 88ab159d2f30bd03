"""Checks that ms_toollib finds the same figures as Akna in the files that Akna writes.

ms_toollib reads EVF itself. It has no reader for RAWVF or MBF, so those are taken apart here,
and it is given their board and their mouse events.

Its figures for the other programs' own replays are compared too.

Usage: read_back.py AKNA [FOLDER_OF_MORE_REPLAYS]
"""

import json
import math
import random
import re
import subprocess
import sys
from base64 import b64encode
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import ms_toollib

Figures = dict[str, Any]
MADE_UP_GAMES = 60
REPLAY_ENDINGS = {".avf", ".evf", ".rawvf", ".rmv"}


def made_up_game(seed: int) -> str:
    """A game as keys and touch play it: no pointer, left-click chords and question marks."""
    dice = random.Random(seed)
    columns, rows, count = dice.choice([(9, 9, 10), (16, 16, 40), (30, 16, 99), (255, 2, 60)])
    cells = [(row, column) for row in range(1, rows + 1) for column in range(1, columns + 1)]
    mines = dice.sample(cells, count)
    safe = [cell for cell in cells if cell not in mines]

    moves = [("open", cell) for cell in safe]
    moves += [(dice.choice(["flag", "toggle-flag", "cycle-mark"]), cell) for cell in mines]
    moves += [(dice.choice(["flag", "unflag", "cycle-mark"]), cell) for cell in mines[::3]]
    moves += [("chord", cell) for cell in safe[::4]]
    moves += [("open", cell) for cell in mines[: seed % 3]]
    dice.shuffle(moves)
    moves = [("flag", mines[-1]), ("open", safe[0]), *moves[: None if seed % 5 else 30]]

    bits = "".join("1" if cell in mines else "0" for cell in cells) + "0" * (-len(cells) % 8)
    layout = b64encode(int(bits, 2).to_bytes(len(bits) // 8, "big")).decode().rstrip("=")
    lines = [
        *("akna-game 1", f"size {columns}x{rows}", f"mines {count}", "seed 0", "first-click any"),
        *("no-guess no", "win reveal", "mode game", "known no", f"layout {layout}", "moments"),
    ]
    millis = 0
    for word, (row, column) in moves:
        millis += dice.choice([0, 1, 255, 256, 900, 70_000])
        lines.append(f"{millis} {word} {row} {column}")
    return "\n".join(lines) + "\n"


def board_figures(columns: int, rows: int, mines: set[tuple[int, int]]) -> tuple[Any, Figures]:
    marked = [[-((x, y) in mines) for x in range(columns)] for y in range(rows)]
    board = ms_toollib.cal_board_numbers(marked)
    bbbv, openings = ms_toollib.cal_bbbv(board), ms_toollib.cal_op(board)
    size = {"columns": columns, "rows": rows, "mines": len(mines)}
    return board, {**size, "bbbv": bbbv, "openings": openings}


def click_figures(game: Any) -> Figures:
    clicks = {"left": game.left, "right": game.right, "double": game.double}
    return {**clicks, "solved_bbbv": game.bbbv_solved}


def read_mbf(path: Path) -> Figures:
    columns, rows, high, low, *pairs = path.read_bytes()
    assert len(pairs) == 2 * (256 * high + low)
    return board_figures(columns, rows, set(zip(pairs[::2], pairs[1::2], strict=True)))[1]


def read_evf(path: Path) -> Figures:
    video: Any = ms_toollib.EvfVideo(str(path))  # Its type stubs lack what is used here.
    video.parse()
    video.analyse()
    video.current_time = 1e9
    return {
        "columns": video.column,
        "rows": video.row,
        "mines": video.mine_num,
        "bbbv": video.bbbv,
        "openings": video.op,
        "islands": video.isl,
        "seconds": video.rtime_ms / 1000,
        "won": video.is_completed,
        "fair_without_a_win": video.is_fair and not video.is_completed,
        **click_figures(video),
    }


def read_rawvf(path: Path) -> Figures:
    head, picture, events = re.split("Board:\n|Events:\n", path.read_text("utf-8"))
    rows = picture.split()
    mines = {(x, y) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell == "*"}
    board, figures = board_figures(len(rows[0]), len(rows), mines)
    if "Marks: on" in head:
        return figures  # ms_toollib knows no question marks.

    game = ms_toollib.MinesweeperBoard(board)
    times: list[float] = []
    for seconds, kind, x, y in re.findall(r"(\S+) (\w+).* \((\S+) (\S+)\)", events):
        if kind != "mv":
            game.step(kind, (int(y) // 16, int(x) // 16))
        if times or kind == "lr":
            times.append(float(seconds))
    outcome = {"seconds": round(times[-1] - times[0], 3), "won": game.game_board_state == 3}
    return {**figures, **outcome, **click_figures(game)}


def stats(akna: str, path: Path, *options: str) -> Figures:
    return dict(json.loads(subprocess.check_output([akna, "stats", "--json", *options, path])))


def check(akna: str, source: Path, scratch: Path) -> list[str]:
    """The figures on which ms_toollib and Akna differ, for each file written from `source`."""
    original, differences = stats(akna, source), []
    for ending, read in [("evf", read_evf), ("rawvf", read_rawvf), ("mbf", read_mbf)]:
        written = scratch / f"written.{ending}"
        subprocess.check_call([akna, "convert", source, written])
        # A left-click chord is written as a double click, so the clicks are the written file's.
        figures = stats(akna, written)
        clicks: Figures = {k: v for k, v in figures.items() if k in {"left", "right", "double"}}
        expected = {**original, **clicks, "fair_without_a_win": False}
        for name, figure in read(written).items():
            if figure != expected[name]:
                differences.append(
                    f"{source.name} as {ending}: {name} {figure} != {expected[name]}"
                )
    return differences


def check_details(akna: str, source: Path) -> list[str]:
    """The same for the figures of another program's replay, as it is."""
    readers = {".avf": "AvfVideo", ".evf": "EvfVideo", ".rmv": "RmvVideo"}
    if source.suffix not in readers:
        return []
    video = getattr(ms_toollib, readers[source.suffix])(str(source))
    video.parse()
    video.analyse()
    video.current_time = 1e9
    theirs = {
        "correctness": video.corr,
        "throughput": video.thrp,
        "stnb": video.stnb if video.rtime > 0 else 0,
        "path": video.path,
        "zini": video.zini,
        "human_zini": video.hzini,
        "no_flags": video.rce == 0,
    }
    ours = stats(akna, source, "--clicks", "--details")
    return [
        f"{source.name}: {name} {figure} != {ours[name]}"
        for name, figure in theirs.items()
        if not math.isclose(figure, ours[name] or 0)
    ]


def main() -> int:
    akna, *more = sys.argv[1:]
    folders = [Path(__file__).parent.parent / "samples", *map(Path, more)]
    sources = [file for at in folders for file in at.iterdir() if file.suffix in REPLAY_ENDINGS]
    with TemporaryDirectory() as name:
        scratch = Path(name)
        for seed in range(MADE_UP_GAMES):
            sources.append(scratch / f"made-up-{seed}.akna")
            sources[-1].write_text(made_up_game(seed))
        differences = [line for source in sources for line in check(akna, source, scratch)]
    real = [file for folder in more for file in Path(folder).iterdir()]
    differences += [line for source in real for line in check_details(akna, source)]
    print(*differences, f"{len(sources)} games, {len(differences)} differences", sep="\n")
    return 1 if differences else 0


if __name__ == "__main__":
    sys.exit(main())
