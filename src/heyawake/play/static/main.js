// Sets the page going. It knows no rule of the puzzle: every judgement comes from the server.

import { reset, showAnswer } from "./answer.js";
import { server } from "./api.js";
import { check } from "./checking.js";
import { setUpChooser } from "./chooser.js";
import { setUpConnection } from "./connection.js";
import { copy, printPage } from "./copying.js";
import { bringIntoView, byId, deafen, enable } from "./dom.js";
import { BLANK } from "./game.js";
import { offerLastGame, setUpGames } from "./games.js";
import { setUpHeading } from "./heading.js";
import { setUpHelp, showHelp } from "./help.js";
import { coach, hint, setUpHints, showSolved } from "./hints.js";
import { setUpSwitch, worded } from "./language.js";
import { setUpLookBack } from "./looking.js";
import { panel, setUpNote } from "./note.js";
import { cancelOpening, setUpOpening } from "./opening.js";
import { setUpPlaces } from "./places.js";
import { setUpSaves } from "./saves.js";
import { on, state } from "./state.js";
import { word } from "./words.js";

const checkMarks = () => check(panel, showSolved);
const BUTTONS = { hint, why: () => coach.askWhich(), check: checkMarks, reset, answer: showAnswer, copy, print: printPage };
for (const [id, action] of Object.entries(BUTTONS)) {
  byId(id).addEventListener("click", () => state.game && action());
}
byId("open-help").addEventListener("click", () => showHelp());
byId("more").addEventListener("click", () => bringIntoView(byId("origin"), byId("game")));
for (const dialog of document.querySelectorAll("dialog")) {
  dialog.addEventListener("click", ({ target }) => {
    if (target === dialog || target.matches(".close")) dialog.close();
    if (!dialog.open) deafen(byId("game"));
  });
}

// Unlike the board's keys, it works in a field, and before there is a board.
addEventListener("keydown", ({ key, isComposing }) => {
  if (key !== "Escape" || isComposing || document.querySelector("dialog[open]")) return;
  panel.dismiss();
  cancelOpening();
});

state.keys = { h: hint, w: () => coach.why(state.table.cursor.cell), c: checkMarks, "?": () => showHelp() };
on("open change", (game) => enable(byId("reset"), game.marks.some((mark) => mark !== BLANK)));
server.addEventListener("back", () => state.table?.referee.refresh());

await worded;
byId("board").replaceChildren();
setUpSwitch(() => panel.show({ tone: "wrong", title: word("language"), text: word("language.failed") }));
setUpNote();
setUpConnection();
setUpSaves();
setUpPlaces();
setUpHeading();
setUpChooser();
setUpGames();
setUpHelp();
setUpHints();
setUpLookBack();
setUpOpening(() => panel.note.title || offerLastGame(state.game.text));
