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


# Eyes and mouth of the face: at rest, while a cell is held, after a loss and after a win.
MOODS = """
............. ............. ............. .............
............. ..kkk...kkk.. ..k.k...k.k.. kkkkkkkkkkkkk
...kk...kk... ..kwk...kwk.. ...k.....k... .kwkkk.kwkkk.
...kk...kk... ..kkk...kkk.. ..k.k...k.k.. .kkkkk.kkkkk.
...kk...kk... ............. ............. ..kkk...kkk..
............. ............. ............. .............
............. .....kkk..... ............. .............
..k.......k.. ....k...k.... ....kkkkk.... ..kkkkkkkkk..
...k.....k... ....k...k.... ...k.....k... ...kwwwwwk...
....kkkkk.... .....kkk..... ..k.......k.. ....kkkkk....
"""
FACE_SIDE = 26

# The seven bars of a counter's digit, and which of them each of 0 to 9 and the minus lights.
BARS = {
    "a": (3, 1, 9, 2),
    "b": (10, 3, 11, 10),
    "c": (10, 12, 11, 19),
    "d": (3, 20, 9, 21),
    "e": (1, 12, 2, 19),
    "f": (1, 3, 2, 10),
    "g": (3, 10, 9, 12),
}
LIT = ("abcdef", "bc", "abdeg", "abcdg", "bcfg", "acdfg", "acdefg", "abc", "abcdefg", "abcdfg", "g")
DIGIT_WIDTH, DIGIT_HEIGHT = 13, 23


def drawings(strip: str) -> list[tuple[str, ...]]:
    """The drawings that stand side by side in a strip, each as its rows."""
    return list(zip(*(line.split() for line in strip.strip().splitlines()), strict=True))


def stamp(
    rows: tuple[str, ...], inks: dict[str, str], onto: Image.Image | None = None
) -> Image.Image:
    image = onto or Image.new("RGBA", (SIDE, SIDE))
    left, top = (image.width + 1 - len(rows[0])) // 2, (image.height + 1 - len(rows)) // 2
    for y, row in enumerate(rows):
        for x, letter in enumerate(row):
            if letter != ".":
                ImageDraw.Draw(image).point((left + x, top + y), inks[letter])
    return image


def flat(colour: str, side: int = SIDE) -> Image.Image:
    image = Image.new("RGBA", (side, side), GRID)
    ImageDraw.Draw(image).rectangle((1, 1, side, side), colour)
    return image


def raised(side: int = SIDE) -> Image.Image:
    image = Image.new("RGBA", (side, side), FACE)
    pen = ImageDraw.Draw(image)
    for near, lit, shade in ((0, "#f4f6fa", "#50545c"), (1, "#d0d4dc", "#787d87")):
        far = side - 1 - near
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


def face(mood: tuple[str, ...], button: Image.Image) -> Image.Image:
    ImageDraw.Draw(button).ellipse((4, 4, 22, 22), "#ffe020", INKS["k"])
    return stamp(mood, INKS, button)


def counter_digits() -> Image.Image:
    strip = Image.new("RGBA", (DIGIT_WIDTH * len(LIT), DIGIT_HEIGHT), INKS["k"])
    for place, lit in enumerate(LIT):
        shift = place * DIGIT_WIDTH
        for bar, (left, top, right, bottom) in BARS.items():
            ink = "#ff3c28" if bar in lit else "#280806"
            ImageDraw.Draw(strip).rectangle((left + shift, top, right + shift, bottom), ink)
    return strip


def bar_pictures() -> dict[str, Image.Image]:
    ready, tense, lost, won = drawings(MOODS)
    return {
        "face": face(ready, raised(FACE_SIDE)),
        "face-tense": face(tense, raised(FACE_SIDE)),
        "face-lost": face(lost, raised(FACE_SIDE)),
        "face-won": face(won, raised(FACE_SIDE)),
        "face-pressed": face(ready, flat(PRESSED, FACE_SIDE)),
        "digits": counter_digits(),
    }
