"""What every screen must be: free of axe's violations, and a fit at each size that schools have.

In the pseudo-language, its text must also be marked, and still fit when it is a third longer.
"""

import os
from pathlib import Path

from provision.node import NODE_MODULES, ensure_node_modules
from tests.support.browsing import CHROMEBOOK, MISFITS, PHONE, PROJECTOR, misfits
from tests.support.pseudo_language import MARK, UNMARKED, WHEN_A_THIRD_LONGER, our_own

_VIOLATIONS = """async (part) => {
    const moving = document.getAnimations().filter((a) => a.effect.getTiming().duration > 0);
    if (moving.length) return moving.map((a) => `moves despite reduced motion: ${a.animationName}`);
    for (const waiting of document.getAnimations()) waiting.effect.updateTiming({delay: 0});
    const rules = {"target-size": {enabled: true}};
    const options = {rules, resultTypes: ["violations"], preload: false};
    return (await axe.run(part ?? document, options)).violations.map(
        (v) => `${v.id}: ${v.nodes[0].html.slice(0, 110)} ${v.nodes[0].any[0]?.message ?? ""}`);
}"""
# Longer text may make a page scroll down, since nothing is then out of reach.
_LONGER_MISFITS = f"() => ({WHEN_A_THIRD_LONGER})(() => ({MISFITS})(true))"


class Survey:
    """Gathers the faults, so that one run shows them all. HOUSECUP_SCREENS keeps pictures."""

    def __init__(self):
        ensure_node_modules(for_development=True)
        self._axe = (NODE_MODULES / "axe-core/axe.min.js").read_text()
        self.faults = []
        self._unmarked = {}  # with the first screen that each was on

    def check(self, name, page, must_fit=False, only=None):
        """`only` selects what is new, where axe has seen the rest of the page already."""
        if not page.evaluate("'axe' in window"):
            page.evaluate(self._axe)
        if is_pseudo := MARK in page.title():
            self._unmarked = dict.fromkeys(page.evaluate(UNMARKED), name) | self._unmarked
        # A page that may scroll is no wider on a projector, for the size of its text.
        for size in (PHONE, PROJECTOR, CHROMEBOOK) if must_fit else (PHONE, CHROMEBOOK):
            page.set_viewport_size(size)
            found = misfits(page, may_scroll_down=not must_fit)
            if is_pseudo and not found:
                found = [f"longer, {each}" for each in page.evaluate(_LONGER_MISFITS)]
            if size is CHROMEBOOK:
                found += page.evaluate(_VIOLATIONS, only)
            self.faults += [f"{name} at {size['width']}: {fault}" for fault in found[:4]]
            if folder := os.environ.get("HOUSECUP_SCREENS"):
                page.screenshot(path=Path(folder) / f"{size['width']}/{name}.png", caret="initial")

    def note_unmarked_text(self, database):
        """At the end, by when all that the test typed has been stored."""
        unmarked = our_own(self._unmarked, database)
        self.faults += [f"{self._unmarked[text]}: not marked: {text}" for text in unmarked]

    def check_dialogs(self, name, page, *ids):
        """An id may be only the start of one, where each team has a dialog of its own."""
        for start in ids:
            dialog = page.locator(f'[popover][id^="{start}"]').first
            dialog.evaluate("(dialog) => dialog.showPopover()")
            self.check(f"{name}-{start}", page, only=":popover-open")
            page.keyboard.press("Escape")
