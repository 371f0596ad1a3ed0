"""`gridtui learn [N]`."""

from argparse import Namespace
from functools import partial

from gridtui.cli.app import open_app
from gridtui.cli.common import Refusal
from gridtui.editing.workbook import Workbook
from gridtui.lessons import Bookmark, LessonError, lessons
from gridtui.samples import samples
from gridtui.translation import _


def run(arguments: Namespace) -> int:
    try:
        count = len(lessons())
    except LessonError as error:
        raise Refusal(str(error)) from None
    if arguments.lesson and arguments.lesson > count:
        cause = _("there is no lesson {number}: they go from 1 to {count}")
        raise Refusal(cause.format(number=arguments.lesson, count=count))
    from gridtui.ui.flows import learning

    workbook = Workbook.from_sample(samples()[0])
    if not arguments.lesson:
        return open_app(workbook, learning.choose_lesson, language=arguments.lang)
    first_page = Bookmark(arguments.lesson, page_number=1)
    start = partial(learning.open_page, bookmark=first_page)
    return open_app(workbook, start, language=arguments.lang)
