"""What every screen must be: free of axe's violations, and a fit at each size that schools have."""

import os
from pathlib import Path

from provision.node import NODE_MODULES, ensure_node_modules
from tests.support.browsing import CHROMEBOOK, PHONE, PROJECTOR, misfits

_VIOLATIONS = """async () => {
    const ending = document.getAnimations().filter((a) => a.effect.getTiming().iterations < 9);
    for (const animation of ending) animation.finish();
    const rules = {"target-size": {enabled: true}};
    const options = {rules, resultTypes: ["violations"], preload: false};
    return (await axe.run(options)).violations.map(
        (v) => `${v.id}: ${v.nodes[0].html.slice(0, 110)} ${v.nodes[0].any[0]?.message ?? ""}`);
}"""


class Survey:
    """Gathers the faults, so that one run shows them all. HOUSECUP_SCREENS keeps pictures."""

    def __init__(self):
        ensure_node_modules(for_development=True)
        self._axe = (NODE_MODULES / "axe-core/axe.min.js").read_text()
        self.faults = []

    def check(self, name, page, must_fit=False):
        if not page.evaluate("'axe' in window"):
            page.evaluate(self._axe)
        for size in (PHONE, PROJECTOR, CHROMEBOOK):
            page.set_viewport_size(size)
            found = misfits(page, may_scroll_down=size is PHONE or not must_fit)
            if size is CHROMEBOOK:
                found += page.evaluate(_VIOLATIONS)
            self.faults += [f"{name} at {size['width']}: {fault}" for fault in found[:4]]
            if folder := os.environ.get("HOUSECUP_SCREENS"):
                page.screenshot(path=Path(folder) / f"{size['width']}/{name}.png")
