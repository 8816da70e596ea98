"""Run a script as Python would. If it fails, explain the failure with its live tensors.

Its output and exit status are its own; the explanation follows on standard error.

examples:
  tensorcases run train.py --epochs 3
  tensorcases run --trace --python .venv/bin/python train.py
"""

import argparse
import json
import os
import signal
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from tensorcases.cli import options
from tensorcases.corpus.problems import InputError
from tensorcases.diagnose import live
from tensorcases.diagnose.diagnosis import diagnose
from tensorcases.diagnose.index import load_index
from tensorcases.diagnose.paste import to_chunks
from tensorcases.diagnose.telling import tell

_LAUNCH = Path(live.__file__).with_name("launch.py")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--trace",
        action="store_true",
        help="after a failure, run the script a second time and watch every torch operation",
    )
    where = parser.add_mutually_exclusive_group()
    where.add_argument("--python", metavar="PATH", help="default: the one that runs tensorcases")
    where.add_argument("--env", metavar="NAME", help="a named environment or a requirement")
    options.add_cases_folder(parser)
    parser.add_argument("script", metavar="SCRIPT")
    parser.add_argument("arguments", nargs=argparse.REMAINDER, metavar="ARG", help="for the script")


def run(arguments: argparse.Namespace) -> int:
    if not Path(arguments.script).is_file():
        raise InputError(f"{arguments.script}: no such script")
    python, program = _interpreter(arguments), [arguments.script, *arguments.arguments]
    status, report = _launch(python, "plain", program)
    if report:
        observations = report["observations"]
        if arguments.trace:
            observations += _traced(python, program, report["ending"])
        index = load_index(arguments.cases)
        diagnosis = diagnose(to_chunks(report["traceback"]), index)
        _note(f"\n{'-' * 20} tensorcases {'-' * 20}\n{tell(diagnosis, index, observations)}")
        chose_python = arguments.env or arguments.python
        if report["ending"].startswith("ModuleNotFoundError") and not chose_python:
            _note(f"\nThe script ran in {python}. To use your project's, add --python PATH.")
    if status < 0:
        # It died of a signal, and whoever started us is to see the same.
        if -status != signal.SIGKILL:
            signal.signal(-status, signal.SIG_DFL)
        os.kill(os.getpid(), -status)
    return status


def _note(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def _interpreter(arguments: argparse.Namespace) -> str:
    if not arguments.env and arguments.python is None:
        return sys.executable
    from tensorcases.run.choice import choose_environments

    (environment,) = choose_environments([arguments.env], arguments.python, _note)
    return str(environment.interpreter(_note).path)


def _launch(python: str, mode: str, program: list[str]) -> tuple[int, dict[str, Any] | None]:
    streams = subprocess.DEVNULL if mode == "trace" else None
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "report.json")
        command = [python, str(_LAUNCH), str(path), mode, *program]
        with subprocess.Popen(command, stdin=streams, stdout=streams, stderr=streams) as child:
            # The terminal sends Ctrl-C to the script itself, which decides what it means.
            interrupt = signal.signal(signal.SIGINT, signal.SIG_IGN)
            terminate = signal.signal(signal.SIGTERM, lambda *_: child.terminate())
            child.wait()
            signal.signal(signal.SIGINT, interrupt)
            signal.signal(signal.SIGTERM, terminate)
        return child.returncode, json.loads(path.read_text()) if path.exists() else None


def _traced(python: str, program: list[str], ending: str) -> list[str]:
    _note("\ntensorcases: running the script again, traced, with its output hidden")
    status, report = _launch(python, "trace", program)
    if not report and status:
        return ["The traced run gave no report. Tracing needs a recent torch."]
    if not report or report["ending"] != ending:
        how = f"with {report['ending']}" if report else "without an error"
        return [f"The traced run ended differently, {how}\nTracing can change what a program does."]
    return list(report["observations"]) or ["Tracing found nothing more."]
