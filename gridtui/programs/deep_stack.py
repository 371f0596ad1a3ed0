"""A script that runs a Python file in a thread: on Windows only a thread can have a deep stack."""

import os
import sys
import threading
from types import ModuleType

STACK_BYTES = 255 * 2**20  # Windows refuses 256 MB


def main() -> None:
    del sys.argv[0]
    path = sys.argv[0]
    sys.path[0] = os.path.dirname(path)
    program = sys.modules["__main__"] = ModuleType("__main__")
    program.__file__ = path
    endings: list[BaseException] = []

    def run() -> None:
        try:
            with open(path, "rb") as file:
                code = compile(file.read(), path, "exec")
            exec(code, vars(program))
        except SystemExit as ending:
            endings.append(ending)
        except BaseException as error:
            calls = error.__traceback__ and error.__traceback__.tb_next  # without this one
            sys.excepthook(type(error), error.with_traceback(calls), calls)
            endings.append(SystemExit(1))

    threading.stack_size(STACK_BYTES)
    thread = threading.Thread(target=run)
    thread.start()
    thread.join()
    if endings:
        raise endings[0]


if __name__ == "__main__":
    main()
