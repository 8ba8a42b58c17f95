// @ts-check
// Start an engine while the page's other modules are still on their way.

import { ask } from "../heyawake/lanes.js";

ask("parse", { puzzle: "heyawake/1/1/g" }).catch(() => null); // the page's own call reports a failure
