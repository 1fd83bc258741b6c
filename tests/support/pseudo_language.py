"""A pseudo-language, for finding text that is not marked for translation or has no room to grow.

Run as a program, this is Housecup with a zero-width space after every word that came from a
catalogue. Playwright ignores those, so a test finds its buttons by their English. In the browser,
a word without one was never marked, and a word with one can be stretched.
"""

import ast
import re
import sqlite3
from contextlib import closing
from functools import cache
from gettext import NullTranslations

MARK = "\u200b"
NAMES = "Housecup Zibbit English Unicode Quizlet Blooket Kahoot Gimkit Anki"
FIRST_NAMES = "Our school, First term, Ember, Tide, Grove, Dawn"  # which a new database has
# What people typed or were given, as opposed to our own words.
DATA = """
    SELECT username || ' ' || nickname || ' ' || coalesce(given_name, '') FROM players
    UNION SELECT text FROM remarks UNION SELECT reason FROM points WHERE cause NOT LIKE 'event %'
    UNION SELECT name FROM houses UNION SELECT name FROM terms UNION SELECT name FROM classes
    UNION SELECT name || questions FROM question_sets UNION SELECT title FROM assignments
"""

UNMARKED = r"""() => {
    const texts = [document.title];
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const isLiteral = "code, kbd, noscript, pre, script, textarea, #time_zone";
    const labels = "aria-label title alt placeholder label data-label data-notice".split(" ");
    for (let node; (node = walker.nextNode()); )
        if (!node.parentElement.closest(isLiteral)) texts.push(node.data);
    for (const element of document.body.querySelectorAll(":not(svg *)")) {
        for (const name of labels) texts.push(element.getAttribute(name) ?? "");
        for (const side of ["::before", "::after"])
            texts.push(getComputedStyle(element, side).content.match(/"[^"]*"(?!\))/g) ?? "");
    }
    const plain = texts.join("|").replace(/[a-z]+\u200b|\S*[\d/@]\S*/gi, "|");
    return [...new Set(plain.match(/\p{L}{2,}( \p{L}+)*/gu))];
}"""

# It is given a function that finds other faults. No swap can come between stretching and restoring.
WHEN_A_THIRD_LONGER = r"""(otherFaults) => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const was = new Map();
    for (let node; (node = walker.nextNode()); )
        if (node.data.includes("\u200b")) was.set(node, node.data);
    for (const [node, text] of was) {
        let owed = 0.5;
        node.data = text.replace(/([a-z]+)\u200b( ?)/gi, (all, word, space) => {
            const more = Math.floor((owed += (word + space).length / 3));
            owed -= more;
            return word + "enaiturones".slice(0, more) + space;
        });
    }
    const found = otherFaults();
    for (const node of was.keys()) {
        const parent = node.parentElement;
        if (!parent.checkVisibility({visibilityProperty: true, opacityProperty: true})) continue;
        const range = new Range();
        range.selectNodeContents(node);
        const text = range.getBoundingClientRect();
        // A line's box is taller than its letters.
        const slack = parseFloat(getComputedStyle(parent).fontSize) / 3;
        for (let box = parent; box && text.width; box = box.parentElement) {
            const style = getComputedStyle(box), edge = box.getBoundingClientRect();
            if (style.display === "contents") continue;
            if (edge.width <= 1 || edge.height <= 1) break; // it is for a screen reader
            const holds = (how) => /hidden|clip/.test(how) || box.matches("button, .button");
            const isWider = text.left < edge.left - 1 || text.right > edge.right + 1;
            const isTaller = text.top < edge.top - slack || text.bottom > edge.bottom + slack;
            if ((isWider && holds(style.overflowX)) || (isTaller && holds(style.overflowY))) {
                const start = node.data.trim().slice(0, 50);
                found.push(`cut off by ${box.localName}.${box.className}: ${start}`);
                break;
            }
            if (style.overflow.includes("auto") || style.position === "fixed") break;
        }
    }
    for (const [node, text] of was) node.data = text;
    return found;
}"""


def our_own(texts, database):
    """Those of the texts that stand in the source, and that nobody typed or was given."""
    from text.languages import ENGLISH, FOLDER

    with closing(sqlite3.connect(database)) as connection:
        data = [text or "" for (text,) in connection.execute(DATA)]
    data += [path.read_text() for path in (FOLDER / ENGLISH).glob("*.toml")]
    given = _words(" ".join([*data, NAMES, FIRST_NAMES, _calendar()]))
    return [text for text in texts if _words(text) in _source() and _words(text) not in given]


def _words(text):
    return f" {' '.join(re.findall('[a-z]+', text.lower()))} "


def _calendar():
    import calendar

    return " ".join([*calendar.month_name, *calendar.day_name, *calendar.day_abbr])


@cache
def _source():
    from provision import CHECKOUT
    from provision.catalogues import marked_files

    texts = []
    for path in marked_files():
        if path.suffix == ".py":
            nodes = list(ast.walk(ast.parse(path.read_text())))
            docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
            literals = (n for n in nodes if isinstance(n, ast.Constant) and n not in docstrings)
            texts += (str(each.value) for each in literals)
        else:
            texts.append(re.sub(r"(?s)\{#.*?#\}", "", path.read_text()))
    for path in CHECKOUT.glob("static/[!v]*/*.[jc]s*"):
        texts += re.findall(r"""["`].*?["`]""", path.read_text())
    return _words(" ".join(texts))


class _Marking(NullTranslations):
    def gettext(self, message):
        return re.sub(r"<[^>]*>|%\(\w+\)s|&\w+;|([A-Za-z]+)", self._mark, message)

    def pgettext(self, _context, message):
        return self.gettext(message)

    def ngettext(self, singular, plural, count):
        return self.gettext(singular if count == 1 else plural)

    def _mark(self, found):
        return found[0] + MARK if found[1] else found[0]


if __name__ == "__main__":
    from tests.support import thrifty
    from text import messages

    real, pages = messages.catalogue, messages.ENGLISH
    messages.ENGLISH = "en_GB"  # so that what is stored or exported has no marks
    messages.catalogue = lambda language: _Marking() if language == pages else real(language)
    thrifty.main()
