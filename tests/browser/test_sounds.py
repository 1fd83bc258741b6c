"""The sounds, rendered to samples instead of to a speaker."""

import re

from playwright.sync_api import expect

from installation import SOURCE

TUNES = re.findall(r"^  (\w+): \[", (SOURCE / "static/rooms/sounds.js").read_text(), re.MULTILINE)

RECORD_INSTEAD = """
    globalThis.tape = new OfflineAudioContext(1, 30 * 16000, 16000);
    Object.defineProperty(tape, "currentTime", {value: 0, writable: true});
    globalThis.AudioContext = function () { return tape };
"""

# Each tune has two seconds of the tape, after the two in which the button answers.
LOUDEST_SAMPLES = """async (tunes) => {
    const room = document.querySelector(".room");
    tunes.forEach((tune, index) => {
        tape.currentTime = 2 * (index + 1);
        room.appendChild(document.createElement("i")).dataset.sound = tune;
        room.dispatchEvent(new Event("htmx:after:swap"));
    });
    const samples = (await tape.startRendering()).getChannelData(0);
    const loudest = (slot) => samples.subarray(slot * 32000, (slot + 1) * 32000)
        .reduce((most, sample) => Math.max(most, Math.abs(sample)));
    return Object.fromEntries([...tunes, "silence"].map((tune, at) => [tune, loudest(at + 1)]));
}"""


def test_every_tune_can_be_heard_is_not_too_loud_and_stops(zibbit_room, teacher, pupils, page_of):
    room = zibbit_room(teacher, pupils[:2])
    page = page_of(room, pupils[0], before=lambda page: page.add_init_script(RECORD_INSTEAD))
    expect(page.locator(".purse")).to_be_visible()
    page.get_by_role("button", name="Sound").click()

    loudest = page.evaluate(LOUDEST_SAMPLES, TUNES)
    assert loudest.pop("silence") == 0
    assert "golden" in loudest
    assert {tune: peak for tune, peak in loudest.items() if not 0.03 < peak < 0.5} == {}
