"""The filter on everything that a pupil types for others to read."""

import re
from collections.abc import Callable, Iterable

from school.chat_contacts import has_contact_details
from school.chat_folding import fold, readings
from school.chat_words import has_blocked_words

# An aubergine or a peach alone is a fair guess at a drawing.
_RUDE_EMOJI = re.compile("🖕|[🍆🍑] ?[🍆🍑💦👅]|[💦👅] ?[🍆🍑]|👉 ?👌|[卐卍]")


def is_clean(text: str) -> bool:
    """Say whether text is free of swearing, slurs, taunts, common insults and contact details.

    Most unkindness has no fixed wording, so this does not replace an adult reading the log.
    """
    folded = fold(text)
    return not (
        has_contact_details(folded) or has_blocked_words(folded) or _RUDE_EMOJI.search(text)
    )


def school_filter(blocked: Iterable[str], allowed: Iterable[str]) -> Callable[[str], bool]:
    """With a school's own words. They match whole, and blocked ones in the usual disguises too."""
    is_blocked = _any_whole(form for word in blocked for form in _forms(word))
    is_allowed = _any_whole(map(fold, allowed))

    def is_clean_here(text: str) -> bool:
        folded = fold(text)
        rest = is_allowed.sub("word", folded)
        is_schools = any(is_blocked.search(each) for each in (rest, *readings(rest)))
        return not is_schools and is_clean(text if rest == folded else rest)

    return is_clean_here


def _forms(word: str) -> set[str]:
    """A word with digits in it is blocked only as it is written: "67" is not "gt"."""
    folded = fold(word)
    return {folded, *readings(folded)} if folded.replace(" ", "").isalpha() else {folded}


def _any_whole(words: Iterable[str]) -> re.Pattern[str]:
    patterns = [
        re.escape(word) for word in sorted(set(words), key=len, reverse=True) if word.strip()
    ]
    return re.compile(
        rf"(?<![a-z0-9])(?:{'|'.join(patterns)})(?![a-z0-9])" if patterns else r"(?!)"
    )
