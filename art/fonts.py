"""Cuts the game's three fonts out of Debian's fonts-inter-variable and fonts-noto-cjk."""

from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTCollection, TTFont
from fontTools.varLib import instancer

ASSETS = Path(__file__).resolve().parent.parent / "assets"
# The game shows the notices of the page too.
PAGE_TEXTS = ASSETS.parent / "web/page/texts.js"
INSTALLED = Path("/usr/share/fonts")

LATIN = {*range(0x20, 0x7F), *range(0xA0, 0x180)}
PUNCTUATION = set(map(ord, "·–—…×−‘’“”„←→↑↓±≈≤≥✓•◻"))
# The language menu names Chinese in Chinese.
ALWAYS_CHINESE = set(map(ord, "简体中文"))


def characters_in(file: Path) -> set[int]:
    return {ord(c) for c in file.read_text(encoding="utf-8") if c >= " "}


def characters(language: str) -> set[int]:
    files = [
        *(ASSETS / "languages" / language).glob("*.ftl"),
        *(ASSETS / "lessons").glob(f"*.{language}.ftl"),
    ]
    return {character for file in files for character in characters_in(file)}


def characters_of_names() -> set[int]:
    """GB 2312 up to the end of its first level: signs, kana, Greek, Cyrillic and 3,755 hanzi."""
    pairs = (bytes([row, cell]) for row in range(0xA1, 0xD8) for cell in range(0xA1, 0xFF))
    return {ord(c) for pair in pairs for c in pair.decode("gb2312", "ignore")}


def noto() -> TTFont:
    collection = TTCollection(INSTALLED / "opentype/noto/NotoSansCJK-Regular.ttc", lazy=True)
    return next(font for font in collection if font["name"].getDebugName(1) == "Noto Sans CJK SC")


def use_tabular_digits(font: TTFont) -> None:
    """egui cannot ask for the `tnum` feature, and a timer must not jitter."""
    rules = font["GSUB"].table
    tnum = next(found for found in rules.FeatureList.FeatureRecord if found.FeatureTag == "tnum")
    tabular = rules.LookupList.Lookup[tnum.Feature.LookupListIndex[0]].SubTable[0].mapping
    digits = {digit: tabular[font.getBestCmap()[digit]] for digit in map(ord, "0123456789")}
    for table in font["cmap"].tables:
        table.cmap.update(digits)


def add_medium_square(font: TTFont) -> None:
    """Inter has only the larger white square, which serves."""
    for table in font["cmap"].tables:
        if ord("□") in table.cmap:
            table.cmap[ord("◻")] = table.cmap[ord("□")]


def rename(font: TTFont, family: str) -> None:
    """Under the OFL a changed font must not carry a reserved name; the copyright stays."""
    compact = family.replace(" ", "")
    for number, name in {1: family, 2: "Regular", 3: compact, 4: family, 6: compact}.items():
        font["name"].removeNames(nameID=number)
        font["name"].setName(name, number, 3, 1, 0x409)
    if "CFF " not in font:
        return
    outlines = font["CFF "].cff
    outlines.fontNames = [compact]
    top = outlines.topDictIndex[0]
    top.FullName = top.FamilyName = family
    for number, part in enumerate(getattr(top, "FDArray", [])):
        part.FontName = f"{compact}-{number}"


def cut(font: TTFont, wanted: set[int], features: list[str], family: str, file: str) -> set[int]:
    """Saves the wanted characters that the font has, and returns them."""
    # Without subroutines the file is larger, but smaller once it is compressed.
    options = subset.Options(layout_features=features, hinting=False, desubroutinize=True)
    options.name_IDs = [0, 5, 13, 14]
    options.notdef_outline = True
    options.drop_tables += ["vhea", "vmtx", "VORG", "BASE"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=wanted)
    subsetter.subset(font)
    rename(font, family)
    font.recalcTimestamp = False
    font.save(ASSETS / "fonts" / file)
    return set(font.getBestCmap())


def main() -> None:
    inter = TTFont(INSTALLED / "truetype/inter-vf/Inter-roman.var.ttf", recalcTimestamp=False)
    # One file for plain and for strong text, so that a font that replaces it replaces both.
    inter = instancer.instantiateVariableFont(inter, {"wght": (400, 700)})
    use_tabular_digits(inter)
    add_medium_square(inter)
    latin = characters("en") | characters("hu") | PUNCTUATION
    covered = cut(inter, LATIN | latin, ["kern"], "Akna Text", "text.otf")

    chinese = (characters("zh") | characters_in(PAGE_TEXTS) | ALWAYS_CHINESE) - covered
    cut(noto(), characters_of_names() - covered, [], "Akna Names", "names.otf")
    covered |= cut(noto(), chinese, [], "Akna Chinese", "chinese.otf")

    if missing := (latin | chinese) - covered:
        raise SystemExit(f"No font has: {' '.join(map(chr, sorted(missing)))}")


if __name__ == "__main__":
    main()
