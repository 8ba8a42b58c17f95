// The Hint button: one step, shown on the board but not placed until the player says so.

import { framesOf, marksOf } from "./chain.js";
import { moveCursor } from "./cursor.js";
import { button, byId, enable } from "./dom.js";
import { SOLVED } from "./feedback.js";
import { BLANK, SHADED } from "./game.js";
import { askFor, currentNote, showNote } from "./note.js";
import { state } from "./state.js";

const MOST_SPOKEN = 12;
const OTHER_TITLES = { mistake: "A mistake", search: "By search", stuck: "No forced step" };

// Help names the techniques, and hints use the same names.
function titleOf({ technique, pattern }) {
  const name = pattern?.replaceAll("_", " ");
  if (name) return name[0].toUpperCase() + name.slice(1);
  return OTHER_TITLES[technique] ?? byId(`technique-${technique}`)?.textContent ?? "Hint";
}

function highlightOf(step, { layout, marks }, supposed = []) {
  const cells = (places) => places.map((at) => layout.cell(at));
  const proposed = marksOf(step, layout).filter(([cell, mark]) => marks[cell] !== mark);
  // Where white cells are cut off, they are the fault and the other cells its reason.
  const faulty = step.technique === "mistake" || (step.rule && !step.cut_off.length);
  return {
    room: step.rooms.flatMap((room) => layout.rooms[room].cells),
    because: faulty ? [] : cells(step.because),
    wrong: cells(faulty ? step.because : step.rule ? step.cut_off : []),
    supposed,
    proposed,
  };
}

function spokenOf(pairs, layout) {
  const verb = (mark) => (mark === SHADED ? "Shade" : mark === BLANK ? "Clear" : "Dot");
  const said = pairs.slice(0, MOST_SPOKEN).map(([at, mark]) => `${verb(mark)} ${layout.name(at)}.`);
  if (pairs.length > MOST_SPOKEN) said.push(`And ${pairs.length - MOST_SPOKEN} more.`);
  return said.join(" ");
}

function showHint(step) {
  const { game } = state;
  const { layout } = game;
  const mistake = step.technique === "mistake";
  const move = mistake ? step.because.map((at) => [layout.cell(at), BLANK]) : marksOf(step, layout);
  const frames = framesOf(step, layout);
  const before = [...game.marks];
  const wanted = new Map(move);
  const place = () => game.play(move);
  const label = `${mistake ? "Clear" : "Place"} ${move.length === 1 ? "it" : "them"}`;
  const placer = () => button(label, place, { id: "place", class: "primary" });

  // The hint stays while the player copies it by hand.
  function outlasts() {
    const follows = (mark, cell) => mark === before[cell] || mark === wanted.get(cell);
    const lasts = game.marks.every(follows) && move.some(([at, mark]) => game.marks[at] !== mark);
    if (lasts) state.board.highlight(highlightOf(step, game));
    return lasts;
  }

  function showFrame(at) {
    const { step: own, supposed, depth } = frames[at];
    const last = at === frames.length - 1;
    const back = button("Back", () => (at ? showFrame(at - 1) : showWhole()), { id: "back" });
    const next = button("Next", () => last || showFrame(at + 1), { id: "next" });
    enable(next, !last);
    showNote({
      tone: "hint",
      title: `Step ${at + 1} of ${frames.length}${depth > 1 ? ", in an inner trial" : ""}`,
      text: own.text,
      spoken: spokenOf(marksOf(own, layout), layout),
      highlight: highlightOf(own, game, supposed),
      actions: [back, next, placer()],
      usual: next,
      place,
    });
  }

  function showWhole() {
    const why = button("Step through", () => showFrame(0), { id: "step-through" });
    showNote({
      tone: mistake ? "wrong" : "hint",
      title: titleOf(step),
      text: step.text,
      spoken: spokenOf(move, layout),
      highlight: highlightOf(step, game),
      actions: [...(move.length ? [placer()] : []), ...(step.chain.length ? [why] : [])],
      place,
      outlasts,
    });
  }

  showWhole();
  if (move.length) moveCursor(move[0][0]);
}

// Asking again while a hint shows places that one first.
export function hint() {
  currentNote().place?.();
  askFor("hint", { marks: state.game.rows() }, "No hint", ({ step }) =>
    step ? showHint(step) : showNote(SOLVED),
  );
}
