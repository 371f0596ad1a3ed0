"""Which languages there are, and reading their files."""

from functools import cache
from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path

from gridtui.translation import ENGLISH, pgettext, speaking

FOLDER = Path(__file__).resolve().parent


@cache
def languages() -> list[str]:
    return [ENGLISH, *sorted(path.stem for path in FOLDER.glob("*.po"))]


def own_name(language: str) -> str:
    with speaking(language):
        return pgettext("the name of this language, in itself", "English")


def load(language: str) -> GNUTranslations:
    """Compiled as it is read, so there is no `.mo` file to fall out of date."""
    import polib

    compiled = polib.pofile(str(FOLDER / f"{language}.po"), encoding="utf-8").to_binary()
    return GNUTranslations(BytesIO(compiled))
