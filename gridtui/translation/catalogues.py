"""Which languages there are, and reading their files."""

import os
from functools import cache
from gettext import GNUTranslations
from io import BytesIO
from typing import TYPE_CHECKING

from gridtui.translation import ENGLISH, pgettext, speaking

if TYPE_CHECKING:
    from polib import POFile

FOLDER = os.path.dirname(__file__)  # every command comes here, and pathlib is slow to import
_SUFFIX = ".po"


@cache
def languages() -> list[str]:
    files = [name for name in os.listdir(FOLDER) if name.endswith(_SUFFIX)]
    return [ENGLISH, *sorted(name.removesuffix(_SUFFIX) for name in files)]


def file_of(language: str) -> str:
    return os.path.join(FOLDER, language + _SUFFIX)


def own_name(language: str) -> str:
    with speaking(language):
        return pgettext("the name of this language, in itself", "English")


@cache
def entries(language: str) -> "POFile":
    from polib import pofile

    return pofile(file_of(language), encoding="utf-8")


def load(language: str) -> GNUTranslations:
    """Compiled as it is read, so there is no `.mo` file to fall out of date."""
    return GNUTranslations(BytesIO(entries(language).to_binary()))
