// @ts-check
// Drawing by keys. They work anywhere but in a field or a dialog.

import { desk } from "./desk.js";
import { find } from "./elements.js";

/** @import { Tools } from "./tools.js" */

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowLeft: [0, -1], ArrowDown: [1, 0], ArrowRight: [0, 1] };
/** @type {Record<string, number[]>} */
const SIDES = { KeyW: [-1, 0], KeyA: [0, -1], KeyS: [1, 0], KeyD: [0, 1] }; // by their place on any keyboard

/** @param {Tools} tools @param {Record<string, () => unknown>} others by the key's name in lower case */
export function hearKeys(tools, others) {
  const frame = find("#board");
  /** @type {number[] | null} */
  let corner = null; // of the room that Shift and the arrows span
  const here = () => desk.draft.layout.place(tools.cursor);

  function letGo() {
    if (corner) tools.preview(new Map());
    corner = null;
  }

  /** @param {number[]} way @param {boolean} spans */
  function step([down, right], spans) {
    const { layout } = desk.draft;
    const [row, column] = here();
    if (spans) corner ??= here();
    else letGo();
    tools.choose(layout.holds([row + down, column + right]) ? layout.cell([row + down, column + right]) : tools.cursor);
    if (corner) tools.previewRoom(corner, here());
    tools.view.reveal(tools.cursor, 1.5);
    tools.say();
  }

  /** @param {number[]} side */
  function toggleWall([down, right]) {
    const [row, column] = here();
    const edge = desk.draft.edge([row, column], [row + down, column + right]);
    if (edge >= 0) tools.build(new Map([[edge, !desk.draft.hasWall(edge)]]));
    step([0, 0], false);
  }

  function makeRoom() {
    tools.makeRoom(corner ?? here(), here());
    step([0, 0], false);
  }

  /**
   * A cursor that shows stands for its room, also when it was Tab that brought it.
   * @param {() => unknown} action
   */
  const inRoom = (action) => () => {
    if (tools.room === null && frame.matches(":focus:not(.pointed)")) tools.choose(tools.cursor);
    action();
  };

  /** @param {KeyboardEvent} event */
  function actionAtCursor({ key, code, shiftKey, target }) {
    if (key in ARROWS) return () => step(ARROWS[key], shiftKey);
    if (code in SIDES) return () => toggleWall(SIDES[code]);
    // Until the cursor shows, Enter only shows it.
    if (key === "Enter" && target === frame) return frame.classList.contains("pointed") ? () => step([0, 0], false) : makeRoom;
    return null;
  }

  /** @param {KeyboardEvent} event */
  function otherAction({ key, code, shiftKey, ctrlKey, metaKey }) {
    const name = (/^[^ -\u024f]$/.test(key) ? code.slice(-1) : key).toLowerCase();
    if (ctrlKey || metaKey) {
      if (name === "z" && !shiftKey) return () => tools.undo();
      return name === "y" || name === "z" ? () => tools.redo() : null;
    }
    if (/^[+=_-]$/.test(key)) return () => tools.zoom("+=".includes(key) ? 1 : -1);
    if (/^[\d?]$/.test(key)) return inRoom(() => tools.type(key));
    if (/^Digit/.test(code) && !shiftKey) return inRoom(() => tools.type(code.slice(-1)));
    if (key === "Backspace" || key === "Delete") return inRoom(() => tools.type(""));
    if (key === "Escape") return () => (corner ? letGo() : tools.choose(tools.cursor, false));
    return name === "l" ? inRoom(() => tools.lock()) : others[name];
  }

  addEventListener("keydown", (event) => {
    const target = /** @type {Element} */ (event.target);
    if (event.key === "Tab") frame.classList.remove("pointed");
    if (event.altKey || target.closest("input, textarea, select, dialog[open]")) return;
    const atCursor = event.ctrlKey || event.metaKey ? null : actionAtCursor(event);
    const action = atCursor ?? otherAction(event);
    if (!action) return;
    event.preventDefault();
    if (event.repeat && !event.ctrlKey && !event.metaKey && !(event.key in ARROWS)) return;
    action();
    if (!atCursor) return;
    frame.classList.remove("pointed");
    frame.focus({ preventScroll: true });
  });
  addEventListener("pointerdown", () => {
    letGo();
    frame.classList.add("pointed");
  });
  desk.on("change", letGo);
}
