import time


def eventually(condition, seconds=60, pause=0.01):
    """The first true value of `condition()`. The limit only ends a test that would hang."""
    give_up = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < give_up, f"Gave up waiting for {condition}"
        time.sleep(pause)
    return value
