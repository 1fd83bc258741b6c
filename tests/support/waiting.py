import time


def until(condition, seconds=30, longest_rest=0.1):
    """The condition's first true value. The limit only stops a broken test from hanging.

    The longer it has waited the less often it looks, since a look may cost more than the test.
    """
    began_at = time.monotonic()
    while not (value := condition()):
        waited = time.monotonic() - began_at
        assert waited < seconds, "the condition never came true"
        time.sleep(min(0.02 + waited / 10, longest_rest))
    return value
