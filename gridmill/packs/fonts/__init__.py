"""Noto Sans, which covers the Latin, Greek and Cyrillic scripts. Its licence is in OFL.txt."""

from pathlib import Path
from typing import Final

REGULAR_FILE: Final = Path(__file__).with_name("NotoSans-Regular.ttf")
BOLD_FILE: Final = Path(__file__).with_name("NotoSans-Bold.ttf")
