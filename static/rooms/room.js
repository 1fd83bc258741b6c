// What every live room needs.

import "./countdowns.js";
import "./forms.js";
import "./marks.js";
import "./notices.js";
import "./sounds.js";

// A click on Sound or Help leaves the caret where the pupil was typing.
for (const button of document.querySelectorAll('#sound, [popovertarget="help"]')) {
  button.addEventListener("mousedown", (event) => event.preventDefault());
}
