"""Packs GNU Unifont's letters for the hand-over's large names: python -m tools.font unifont.otf

The archive has a file for each 2,048 code points, so that a name reads only the few it needs.
A letter is 16 rows of 16 bits, and all clear if it is left out.
"""

import argparse
from unicodedata import category
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from PIL import Image, ImageDraw, ImageFont

from dominoes_tui.ui.art.lettering import FONT, PAGE, SIDE


def bitmap(char, font):
    image = Image.new("1", (SIDE, SIDE))
    if category(char)[0] in "LNPS":
        ImageDraw.Draw(image).text((0, 0), char, fill=1, font=font)
    return image.tobytes()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("font", help="the path of unifont.otf")
    font = ImageFont.truetype(parser.parse_args().font, SIDE, layout_engine=ImageFont.Layout.BASIC)
    with ZipFile(FONT, "w") as archive:
        for page in range(0x10000 // PAGE):
            letters = (bitmap(chr(page * PAGE + at), font) for at in range(PAGE))
            archive.writestr(ZipInfo(str(page)), b"".join(letters), ZIP_DEFLATED, 9)


if __name__ == "__main__":
    main()
