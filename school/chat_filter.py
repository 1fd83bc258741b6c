"""The filter on everything that a pupil types for others to read."""

from school.chat_contacts import has_contact_details
from school.chat_folding import fold
from school.chat_words import has_blocked_words


def is_clean(text: str) -> bool:
    """Say whether text is free of swearing, slurs, self-harm taunts and contact details.

    Unkindness in plain words passes, so this does not replace an adult reading the log.
    """
    folded = fold(text)
    return not (has_contact_details(folded) or has_blocked_words(folded))
