// The keyboard. Keys work anywhere on the page but in a text field or the help.

import { check } from "./checking.js";
import { cursor, sayCursor, stepCursor } from "./cursor.js";
import { byId } from "./dom.js";
import { BLANK, DOT, SHADED } from "./game.js";
import { showHelp } from "./help.js";
import { hint } from "./hints.js";
import { redo, undo } from "./history.js";
import { switchMode, tapped } from "./mode.js";
import { clearNote } from "./note.js";
import { describeMark, say } from "./speech.js";
import { state } from "./state.js";
import { reveal } from "./zoom.js";

function put(mark) {
  state.game.play([[cursor, mark]]);
  reveal(cursor);
  say(describeMark(cursor));
}

const keyed = (rows) => new Map(rows.flatMap(([keys, act]) => keys.map((key) => [key, act])));

const TAPS = [" ", "enter"];
const AT_CURSOR = keyed([
  [["arrowup"], () => stepCursor(-1, 0)],
  [["arrowdown"], () => stepCursor(1, 0)],
  [["arrowleft"], () => stepCursor(0, -1)],
  [["arrowright"], () => stepCursor(0, 1)],
  [TAPS, () => put(tapped(state.game.marks[cursor]))],
  [["s", "1"], () => put(SHADED)],
  [["x", "d", "e", "2"], () => put(DOT)],
  [["backspace", "delete", "0"], () => put(BLANK)],
  [["r"], () => sayCursor()],
]);
const OTHERS = keyed([
  [["m"], switchMode],
  [["h"], hint],
  [["c"], check],
  [["?"], showHelp],
  [["escape"], clearNote],
]);

function actionFor(event) {
  // On a keyboard of another script, a letter is known by its place.
  const foreign = /^[^\0-\u024f]$/.test(event.key) && /^Key.$/.test(event.code);
  const key = (foreign ? event.code.slice(3) : event.key).toLowerCase();
  if (event.altKey) return null;
  if (event.ctrlKey || event.metaKey) {
    if (key === "z") return event.shiftKey ? redo : undo;
    return key === "y" ? redo : null;
  }
  if (TAPS.includes(key) && event.target.closest("button, a")) return null;
  // A key held down would make a mark flicker, or play the whole game by hints.
  if (event.repeat && (TAPS.includes(key) || OTHERS.has(key))) return () => {};
  if (!AT_CURSOR.has(key)) return OTHERS.get(key);
  return () => {
    byId("board").focus({ preventScroll: true });
    AT_CURSOR.get(key)();
  };
}

export function setUpKeys() {
  addEventListener("keydown", (event) => {
    if (!state.game || byId("help").open || event.target.closest("input, textarea")) return;
    const action = actionFor(event);
    if (action || event.key === "Tab") byId("board").classList.remove("pointed");
    if (!action) return;
    event.preventDefault();
    action();
  });
}
