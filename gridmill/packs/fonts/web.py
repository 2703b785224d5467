"""The few glyphs that a page or a picture needs, as CSS that carries them inside it."""

from base64 import b64encode
from io import BytesIO
from pathlib import Path
from typing import Final

from fontTools import subset

from gridmill.packs import fonts

FAMILY: Final = "'Noto Sans', sans-serif"


def font_face(characters: str, *, bold: bool) -> str:
    woff = b64encode(_subset(fonts.BOLD_FILE if bold else fonts.REGULAR_FILE, characters)).decode()
    return (
        f"@font-face{{font-family:'Noto Sans';font-weight:{700 if bold else 400};"
        f"src:url(data:font/woff;base64,{woff})}}"
    )


def _subset(path: Path, characters: str) -> bytes:
    options = subset.Options(flavor="woff", hinting=False, layout_features=[])
    options.drop_tables += ["GSUB", "GPOS", "GDEF", "TTFA"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(text=characters)
    woff = BytesIO()
    with subset.load_font(path, options, dontLoadGlyphNames=True) as font:
        subsetter.subset(font)
        subset.save_font(font, woff, options)
    return woff.getvalue()
