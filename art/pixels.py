"""The classic theme: bevelled pixel art on a square of 16, one letter a pixel."""

from PIL import Image, ImageDraw

SIDE = 16
FACE, PRESSED, FLOOR, GRID = "#a6abb5", "#c4c7cd", "#e6e6e6", "#a8aaae"
INKS = {"k": "#101010", "w": "#ffffff", "r": "#e81414", "d": "#a80808"}
NUMBERS = ("#1428e6", "#0c7c14", "#e01414", "#0c107c", "#800c0c", "#087c80", "#101010", "#707070")

DIGITS = """
...###.. .######. .######. ....###. ######## ..#####. ######## .######.
..####.. ###..### ###..### ...####. ###..... .###.... ######## ###..###
.#####.. .....### .....### ..#####. ###..... ###..... .....### ###..###
...###.. .....### .....### .##.###. #######. #######. ....###. ###..###
...###.. ....###. ..#####. ##..###. .....### ###..### ....###. .######.
...###.. ...###.. .....### ##..###. .....### ###..### ...###.. ###..###
...###.. ..###... .....### ######## .....### ###..### ...###.. ###..###
...###.. .###.... .....### ######## .....### ###..### ..###... ###..###
.####### ######## ###..### ....###. ###..### ###..### ..###... ###..###
.####### ######## .######. ....###. .######. .######. ..###... .######.
"""

# Flag, question mark and cross.
MARKS = """
..krr..... ...kkkk... rr......rr
..krrrr... ..kk..kk.. rrr....rrr
..krrrrrr. ..kk..kk.. .rrr..rrr.
..krrrddd. ......kk.. ..rrrrrr..
..kdddd... .....kk... ...rrrr...
..kdd..... ....kk.... ...rrrr...
..k....... ....kk.... ..rrrrrr..
..k....... .......... .rrr..rrr.
.kkk...... ....kk.... rrr....rrr
kkkkkk.... ....kk.... rr......rr
"""

MINE = """
......k......
......k......
..k..kkk..k..
...kkkkkkk...
...kwwkkkk...
..kkwkkkkkk..
kkkkkkkkkkkkk
..kkkkkkkkk..
...kkkkkkk...
...kkkkkkk...
..k..kkk..k..
......k......
......k......
"""


def drawings(strip: str) -> list[tuple[str, ...]]:
    """The drawings that stand side by side in a strip, each as its rows."""
    return list(zip(*(line.split() for line in strip.strip().splitlines()), strict=True))


def stamp(
    rows: tuple[str, ...], inks: dict[str, str], onto: Image.Image | None = None
) -> Image.Image:
    image = onto or Image.new("RGBA", (SIDE, SIDE))
    left, top = (SIDE + 1 - len(rows[0])) // 2, (SIDE + 1 - len(rows)) // 2
    for y, row in enumerate(rows):
        for x, letter in enumerate(row):
            if letter != ".":
                ImageDraw.Draw(image).point((left + x, top + y), inks[letter])
    return image


def flat(colour: str) -> Image.Image:
    image = Image.new("RGBA", (SIDE, SIDE), GRID)
    ImageDraw.Draw(image).rectangle((1, 1, SIDE, SIDE), colour)
    return image


def raised() -> Image.Image:
    image = Image.new("RGBA", (SIDE, SIDE), FACE)
    pen = ImageDraw.Draw(image)
    for near, lit, shade in ((0, "#f4f6fa", "#50545c"), (1, "#d0d4dc", "#787d87")):
        far = SIDE - 1 - near
        pen.line([(near, far - 1), (near, near), (far - 1, near)], lit)
        pen.line([(near + 1, far), (far, far), (far, near + 1)], shade)
    return image


def sprites() -> dict[str, Image.Image]:
    flag, question, cross = drawings(MARKS)
    (mine,) = drawings(MINE)
    digits = zip(drawings(DIGITS), NUMBERS, strict=True)
    return {
        "hidden": raised(),
        "pressed": flat(PRESSED),
        "open": flat(FLOOR),
        **{str(n): stamp(rows, {"#": ink}) for n, (rows, ink) in enumerate(digits, 1)},
        "flag": stamp(flag, INKS),
        "question": stamp(question, INKS),
        "mine": stamp(mine, INKS),
        "hit": stamp(mine, INKS, flat(INKS["r"])),
        "wrong-flag": stamp(cross, INKS, stamp(flag, dict.fromkeys("krd", "#505050"))),
    }
