"""Every message in gridtui. `python -m tests.messages [LANGUAGE]` updates the catalogues.

It adds what is new and drops what is gone. For a new language, it starts the file.
"""

import sys
import tomllib
from pathlib import Path

import polib
from babel.messages.extract import extract_from_dir
from babel.messages.plurals import get_plural

import gridtui
from gridtui import lessons, samples, translation

PACKAGE = Path(gridtui.__file__).parent
# For each function, which arguments are messages, and which is a context ("c").
MARKERS = {"_": (1,), "N_": (1,), "Message": (1,), "pgettext": ((1, "c"), 2)}
MARKERS |= {"ngettext": (1, 2), "CountedMessage": (1, 2)}
NOTE_TAG = "Translators:"
LINE_WIDTH = 100


def in_code():
    found = extract_from_dir(
        PACKAGE, keywords=MARKERS, comment_tags=[NOTE_TAG], directory_filter=lambda _name: True
    )
    for file, _line, message, notes, context in found:
        singular, plural = (message, "") if isinstance(message, str) else message
        entry = polib.POEntry(msgid=singular, msgid_plural=plural, msgctxt=context)
        entry.comment = " ".join(notes)
        yield f"gridtui/{Path(file).as_posix()}", entry


def in_data():
    for path in sorted(lessons.FOLDER.glob("*.toml")):
        lesson = tomllib.loads(path.read_text("utf-8"))
        for text in [lesson["title"], *(page["text"] for page in lesson["page"])]:
            yield f"gridtui/lessons/{path.name}", polib.POEntry(msgid=" ".join(text.split()))
    for sample in samples.samples():
        yield "puzzles/index.toml", polib.POEntry(msgid=sample.shows)


def messages():
    """Untranslated entries, by context and English text."""
    entries = {}
    for file, found in [*in_code(), *in_data()]:
        entry = entries.setdefault(key(found), found)
        entry.comment = entry.comment or found.comment
        if (file, "") not in entry.occurrences:  # no line numbers: every edit would change them
            entry.occurrences.append((file, ""))
    return entries


def key(entry):
    return entry.msgctxt, entry.msgid, entry.msgid_plural


def read_catalogue(language):
    path = Path(translation.file_of(language))
    if path.exists():
        return polib.pofile(str(path), encoding="utf-8", wrapwidth=LINE_WIDTH)
    catalogue = polib.POFile(fpath=str(path), wrapwidth=LINE_WIDTH)
    catalogue.metadata = {
        "Project-Id-Version": "gridtui",
        "Language": language,
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
        "Plural-Forms": str(get_plural(language)),
    }
    return catalogue


def update(language):
    catalogue = read_catalogue(language)
    earlier = {key(entry): entry for entry in catalogue}
    catalogue[:] = messages().values()
    for entry in catalogue:
        if known := earlier.get(key(entry)):
            entry.msgstr, entry.msgstr_plural = known.msgstr, known.msgstr_plural
            entry.tcomment, entry.flags = known.tcomment, known.flags
        elif entry.msgid_plural:
            entry.msgstr_plural = dict.fromkeys(range(get_plural(language).num_plurals), "")
    catalogue.save(newline="\n")
    print(f"{catalogue.fpath}: {len(catalogue.untranslated_entries())} to translate")


if __name__ == "__main__":
    for language in sys.argv[1:] or translation.languages()[1:]:
        update(language)
