"""Somebody's program as a player, with a clear account of anything it does wrong."""

import json
import os
import shlex
import subprocess
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread
from typing import IO, Self

from ohhell.bots import Rivals
from ohhell.rules import Move, SeatView

from .protocol import BadLine, read_reply, write_request

LONGEST_REPLY = 65_536  # bytes
START_UP = 6  # the first reply may take this many times as long
EXIT_TIMEOUT = 1.0  # seconds for a program to exit once its input is closed


class BotFault(Exception):
    """A program that cannot start, stops, hangs, talks nonsense or breaks the rules."""


class ExternalBot:
    def __init__(self, command: str, timeout: float) -> None:
        self._command, self._timeout, self._wait = command, timeout, timeout * START_UP
        self._requests: SimpleQueue[str | None] = SimpleQueue()
        self._replies: SimpleQueue[bytes] = SimpleQueue()
        try:
            words = command if os.name == "nt" else shlex.split(command) or [""]
            self._process = subprocess.Popen(words, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        except (OSError, ValueError) as error:
            raise BotFault(f"“{command}” is not one of our players, and cannot be run: {error}") from None
        # Either pipe can block for ever, so they are left to a thread that nobody waits for.
        Thread(target=self._relay, args=(self._process.stdin, self._process.stdout), daemon=True).start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._requests.put(None)
        if self._exit_code() is None:
            self._process.kill()
            self._process.wait()

    def __call__(self, view: SeatView, levels: Rivals = ()) -> Move:
        request = write_request(view)
        self._requests.put(request)
        try:
            reply = self._replies.get(timeout=self._wait)
        except Empty:
            problem = f"gave no reply in {self._wait:g} seconds. Does it end its line and flush its output?"
            raise self._fault(problem, request) from None
        self._wait = self._timeout
        if not reply:
            code = self._exit_code()
            raise self._fault("closed its output." if code is None else f"exited with code {code}.", request)
        try:
            move = read_reply(reply)
        except BadLine as error:
            raise self._fault(
                f"replied {reply.decode(errors='replace').strip()[:200]!r}. {error}", request
            ) from None
        if move not in view.legal:
            raise self._fault(f"chose {json.dumps(move)}, which is not a legal move.", request)
        return move

    def _relay(self, to_bot: IO[bytes], from_bot: IO[bytes]) -> None:
        with suppress(OSError), from_bot, to_bot:
            for request in iter(self._requests.get, None):
                to_bot.write(f"{request}\n".encode())
                to_bot.flush()
                self._replies.put(from_bot.readline(LONGEST_REPLY))
        self._replies.put(b"")

    def _exit_code(self) -> int | None:
        with suppress(subprocess.TimeoutExpired):
            return self._process.wait(EXIT_TIMEOUT)
        return None

    def _fault(self, problem: str, request: str) -> BotFault:
        return BotFault(f"“{self._command}” {problem}\nThe request was:\n{request}")
