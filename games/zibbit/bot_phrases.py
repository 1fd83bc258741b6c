"""Phrases that read on from a story, by a little grammar of what its last sentence needs next."""

from random import Random

_OPENERS = ("One morning,", "Suddenly,", "After lunch,", "That night,", "Luckily,", "Meanwhile,")
_ADJECTIVES = ("grumpy", "tiny", "wobbly", "purple", "sleepy", "giant", "polite", "soggy", "fluffy")
_CHARACTERS = ("frog", "dragon", "robot", "pirate", "penguin", "wizard", "goat", "ghost", "llama")
_THINGS = ("sock", "pancake", "map", "rocket", "trumpet", "cabbage", "crown", "bicycle", "teapot")
_VERBS = (
    "found", "juggled", "borrowed", "painted", "tripped over", "sat on", "sneezed at", "chased",
    "built", "nearly ate", "danced with", "hid behind", "bought", "dreamed about",
)  # fmt: skip
_ENDINGS = (
    "by mistake.", "in the bath.", "on the moon!", "before breakfast.", "very, very slowly.",
    "under the table.", "at top speed!", "for three whole days.", "without any shoes.",
)  # fmt: skip
_LINKS = ("and then", "because", "until", "but", "while")

_DETERMINERS = {"a", "an", "the", "my", "your", "his", "her", "its", "our", "their", "some", "one"}
_CONJUNCTIONS = {"and", "but", "so", "because", "then", "when", "while", "until", "if", "suddenly"}
_PREPOSITIONS = {
    "about", "at", "behind", "by", "for", "from", "in", "into", "like", "of", "on", "over", "to",
    "under", "with",
}  # fmt: skip
_IRREGULAR_VERBS = {
    "are", "ate", "bought", "built", "came", "did", "fell", "flew", "found", "gave", "got", "had",
    "has", "hid", "is", "made", "met", "ran", "said", "sat", "saw", "threw", "took", "was", "went",
    "were",
}  # fmt: skip


def next_phrase(story: list[str], rng: Random) -> str:
    def described(nouns: tuple[str, ...]) -> str:
        return f"{rng.choice(_ADJECTIVES)} {rng.choice(nouns)}"

    subject = f"{rng.choice(('a', 'the'))} {described(_CHARACTERS)}"
    last = story[-1].lower() if story else "."
    if last[-1] in ".!?":
        return rng.choice([rng.choice(_OPENERS), subject.capitalize()])
    if last[-1] in ",;:" or last in _CONJUNCTIONS or last == "time":
        return subject
    if last == "an":
        return f"enormous {rng.choice(_CHARACTERS)}"
    if last in _DETERMINERS:
        return described(_CHARACTERS + _THINGS)
    if last in _PREPOSITIONS or _is_verb(last):
        return f"{rng.choice(('a', 'my', 'the'))} {described(_THINGS)}"
    if not any(map(_is_verb, _last_clause(story))):
        return rng.choice(_VERBS)
    return rng.choice(_ENDINGS + _LINKS)


def _is_verb(word: str) -> bool:
    return word in _IRREGULAR_VERBS or (len(word) > 4 and word.endswith("ed"))


def _last_clause(story: list[str]) -> list[str]:
    clause: list[str] = []
    for word in map(str.lower, reversed(story)):
        if word[-1] in ".!?,;:" or word in _CONJUNCTIONS:
            break
        clause.append(word)
    return clause


def sounds_like_a_bot(phrase: str) -> bool:
    """Bots are not told who wrote what, but they know their own turns of phrase."""
    words = phrase.lower().split()
    is_described = len(words) in (2, 3) and words[-2] in (*_ADJECTIVES, "enormous")
    is_ours = is_described and words[-1] in _CHARACTERS + _THINGS
    return is_ours or phrase in _OPENERS + _VERBS + _ENDINGS + _LINKS
