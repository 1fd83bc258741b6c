// What every live room needs.

import "./countdowns.js";
import "./forms.js";
import "./marks.js";
import "./sounds.js";
