import os
import re
import subprocess
from pathlib import Path

from gridtui.programs.languages.java import recorder
from gridtui.programs.languages.language import Build, CompileError
from gridtui.programs.processes import Limits
from gridtui.tracing.events import EventKind, parse_log
from tests.tracing.jdk import needs_java_17

pytestmark = needs_java_17
CALLS = (Path(__file__).with_name("programs") / "java" / "Calls.java").read_text()
ENDLESS = """class Main { public static void main(String[] args) {
    java.util.Queue<Integer> queue = new java.util.LinkedList<>();
    for (int n = 0; ; n++) queue.add(n);
}}"""


def compile_quickly(compiler, *arguments):
    if subprocess.run([compiler, "-J-XX:TieredStopAtLevel=1", *arguments]).returncode:
        raise CompileError


def record(source, folder, most_events):
    command = recorder.build(Build(source, folder, folder, Limits(5, 256), compile_quickly)).command
    log = folder / "events"
    settings = {"GRIDTUI_EVENTS": str(log), "GRIDTUI_MOST_EVENTS": str(most_events)}
    settings["GRIDTUI_MOST_ACCESSES"] = "0"
    run = subprocess.run(
        command, env=os.environ | settings, capture_output=True, text=True, timeout=60
    )
    return run, parse_log(log.read_text().splitlines(keepends=True)).events


def test_each_call_writes_the_events_beside_it_and_a_crash_loses_none(tmp_path):
    run, events = record(CALLS, tmp_path, most_events=1000)
    expected = [
        (line, event)
        for line, text in enumerate(CALLS.splitlines(), 1)
        for listed in re.findall(r"// => (.*)", text)
        for event in listed.split("; ")
    ]
    written = [(each.line, " ".join(map(str, (each.kind.value, *each.numbers)))) for each in events]
    assert sorted(written, key=lambda pair: pair[0]) == expected
    calls = [(each.caller, each.nesting) for each in events if each.kind is EventKind.CALL]
    assert calls == [(line_of("println(down("), 0), (line_of("Calls.down("), 1)]
    assert run.stdout == "new LinkedList<>()\n1000\nmine 5\n[1, 2] true\n2\n"
    assert "NoSuchElementException" in run.stderr


def line_of(text):
    return CALLS[: CALLS.index(text)].count("\n") + 1


def test_it_ends_quietly_at_the_limit(tmp_path):
    run, events = record(ENDLESS, tmp_path, most_events=50)
    assert [each.numbers for each in events] == [(n,) for n in range(50)]
    assert (run.returncode, run.stdout, run.stderr) == (0, "", "")
