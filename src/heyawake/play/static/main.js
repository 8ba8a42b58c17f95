// Sets the page going. It knows no rule of the puzzle: every judgement comes from the server.

import { showAnswer } from "./answer.js";
import { check } from "./checking.js";
import { setUpChooser } from "./chooser.js";
import { copy } from "./copying.js";
import { setUpCursor } from "./cursor.js";
import { byId } from "./dom.js";
import { refresh, setUpFeedback } from "./feedback.js";
import { setUpHeading } from "./heading.js";
import { setUpHelp } from "./help.js";
import { hint } from "./hints.js";
import { redo, reset, setUpHistory, undo } from "./history.js";
import { setUpKeys } from "./keys.js";
import { setUpMode } from "./mode.js";
import { setUpNote } from "./note.js";
import { openAddress, setUpOpening } from "./opening.js";
import { setUpPointer } from "./pointer.js";
import { setUpSaves } from "./saves.js";
import { state } from "./state.js";
import { setUpZoom } from "./zoom.js";

const BUTTONS = { hint, check, undo, redo, reset, answer: showAnswer, copy, print: () => print() };
for (const [id, action] of Object.entries(BUTTONS)) {
  byId(id).addEventListener("click", () => state.game && action());
}
byId("retry").addEventListener("click", () => (state.game ? refresh() : openAddress()));

setUpNote();
setUpZoom();
setUpCursor();
setUpSaves(); // before those that look at the marks of a game that has just opened
setUpFeedback();
setUpHistory();
setUpHeading();
setUpChooser();
setUpMode();
setUpPointer();
setUpKeys();
setUpHelp();
setUpOpening();
