"""The colours of the shipped themes."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Style:
    """What goes into theme.toml."""

    name: str
    scaling: str
    background: str
    panel: str
    text: str
    accent: str
    good: str
    bad: str


@dataclass(frozen=True)
class Palette:
    """The inks of a theme drawn from the shapes in `smooth.py`."""

    style: Style
    hidden: str
    lip: str
    pressed: str
    open: str
    numbers: tuple[str, ...]
    flag: str
    fold: str
    pole: str
    mine: str
    glint: str
    blast: str
    on_blast: str
    cross: str
    corner: int = 15
    gap: int = 6
    stroke: int = 15


LIGHT = Palette(
    Style("Light", "smooth", "#e4e9f1", "#fafbfd", "#232c3d", "#2b66cc", "#1c7c48", "#c9302f"),
    hidden="#9dbbe5",
    lip="#86a7d8",
    pressed="#cddbf0",
    open="#fdfdfe",
    numbers=(
        *("#2468d6", "#1f8a4c", "#d93a35", "#6437b8"),
        *("#a85a0a", "#08858f", "#232c3d", "#737d8f"),
    ),
    flag="#e3342f",
    fold="#c22523",
    pole="#232c3d",
    mine="#2b3548",
    glint="#ffffff",
    blast="#e3342f",
    on_blast="#ffffff",
    cross="#232c3d",
)

DARK = Palette(
    Style("Dark", "smooth", "#12161d", "#1d232e", "#e4e9f2", "#79aefc", "#62d394", "#ff7d74"),
    hidden="#4a5c7a",
    lip="#3b4a64",
    pressed="#303b4f",
    open="#1f2631",
    numbers=(
        *("#72b0ff", "#62d394", "#ff7d74", "#bf9cff"),
        *("#ffbe5c", "#4fd8dd", "#f1f4f9", "#98a3b6"),
    ),
    flag="#ff7a68",
    fold="#ec5f50",
    pole="#f1f4f9",
    mine="#d5dce8",
    glint="#1f2631",
    blast="#e0443e",
    on_blast="#ffffff",
    cross="#ffd479",
)

# Blue against yellow and dark against light survive every kind of colour blindness. Nothing
# depends on telling red from green.
CONTRAST = Palette(
    Style(
        "High contrast", "smooth", "#000000", "#141414", "#ffffff", "#ffdd00", "#6cc8ff", "#ffa040"
    ),
    hidden="#1650b4",
    lip="#1650b4",
    pressed="#8fb4f2",
    open="#ffffff",
    numbers=(
        *("#0047e0", "#000000", "#b83c00", "#2a0a7a"),
        *("#5c3a00", "#00666e", "#96106a", "#505050"),
    ),
    flag="#ffdd00",
    fold="#ffdd00",
    pole="#ffffff",
    mine="#000000",
    glint="#ffffff",
    blast="#ff9500",
    on_blast="#000000",
    cross="#ffffff",
    corner=0,
    gap=7,
    stroke=17,
)

CLASSIC = Style(
    "Classic", "pixel", "#c9ccd2", "#e2e3e6", "#101010", "#10309c", "#085c18", "#a80808"
)
