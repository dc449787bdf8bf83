"""The far side of a job that `workers.py` runs in a process: it comes by standard input, pickled."""

import pickle
import sys
from typing import Any

from ohhell.rooms.refusal import Refused
from ohhell.words import reading_in

MOST_MEMORY = 1024**3


def main() -> None:
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))
    job, language = pickle.load(sys.stdin.buffer)
    reply: tuple[Any, Any]
    try:
        with reading_in(language):
            reply = job(), None
    except Refused as refused:
        reply = None, (refused.reason, refused.message)
    pickle.dump(reply, sys.stdout.buffer)


if __name__ == "__main__":
    main()
