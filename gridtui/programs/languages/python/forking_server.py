"""A script that runs a Python file in a new fork for each request. See `programs/warm.py`."""

import gc
import os
import sys

assert sys.platform != "win32"

# They are slow to import, and a fork shares nothing with the next through them.
COMMON_MODULES = ("bisect", "collections", "copy", "heapq", "itertools", "math", "queue", "typing")


def main() -> None:
    path, requests, replies = sys.argv[1], int(sys.argv[2]), int(sys.argv[3])
    sys.argv, sys.path[0] = [path], os.path.dirname(path)
    with open(path, "rb") as file:
        code = compile(file.read(), path, "exec")
    for name in COMMON_MODULES:
        if name in code.co_names:
            __import__(name)
    gc.freeze()  # or each fork's collector would copy every page
    os.write(replies, b"\0")
    while os.read(requests, 1):
        if child := os.fork():
            status = os.waitpid(child, 0)[1]
            os.write(replies, b"\1" if status else b"\0")
            continue
        os.close(requests)
        os.close(replies)
        program = sys.modules["__main__"] = type(sys)("__main__")
        vars(program).update(__file__=path, __builtins__=sys.modules["builtins"])
        exec(code, vars(program))
        return  # the fork ends as any program does: it waits for its threads, and flushes


if __name__ == "__main__":
    main()
