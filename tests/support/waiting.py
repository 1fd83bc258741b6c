import time


def until(condition, seconds=30):
    """The condition's first true value. The limit only stops a broken test from hanging."""
    give_up_at = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < give_up_at, "the condition never came true"
        time.sleep(0.02)
    return value
