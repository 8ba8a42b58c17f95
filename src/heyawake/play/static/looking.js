// @ts-check
// Look back: a game's summary, and a slider through its moves with the reason for each.

import { ask } from "./api.js";
import { Board } from "./board.js";
import { byId, enable, html } from "./dom.js";
import { BLANK, Game, MARK_NAMES } from "./game.js";
import { readJournal, replayOf } from "./journal.js";
import { positionOf, reasonOf, showPaged } from "./pages.js";
import { Panel } from "./panel.js";
import { summaryOf } from "./summary.js";
import { View } from "./view.js";
import { sentence, word } from "./words.js";

/** @import { Made } from "./journal.js" */
/** @import { Save } from "./storage.js" */

const part = (/** @type {string} */ name) => /** @type {HTMLElement} */ (byId(`look-${name}`));
const dialog = /** @type {HTMLDialogElement} */ (byId("look"));
const slider = /** @type {HTMLInputElement} */ (part("slider"));
const panel = new Panel(part("note"), { ask, heading: "h3" });
let latest = new AbortController();

/**
 * The board before a move, and its wrong marks.
 * @param {number} area
 * @param {Made[]} moves
 * @param {any} replay
 * @param {number} at
 */
function boardBefore(area, moves, replay, at) {
  const marks = Array(area).fill(BLANK);
  const wrong = new Set();
  moves.slice(0, at).forEach(({ cell, mark }, number) => {
    marks[cell] = mark;
    if (replay?.moves[number].wrong) wrong.add(cell);
    else wrong.delete(cell);
  });
  wrong.delete(moves[at].cell);
  return { marks, struck: [...wrong] };
}

/**
 * @param {Game} game
 * @param {Board} board
 * @param {Made[]} moves
 * @param {any} replay null if the engine gave none
 * @param {number} at
 */
function showMove({ layout }, board, moves, replay, at) {
  const { cell, mark, given, helped } = moves[at];
  const { wrong = false, steps = [] } = replay?.moves[at] ?? {};
  const { marks, struck } = boardBefore(layout.area, moves, replay, at);
  const of = { number: at + 1, total: moves.length };
  const made = word(`look.made.${MARK_NAMES[mark]}`, { cell: layout.name(cell) });
  marks[cell] = mark;
  board.showMarks(marks);
  slider.value = String(at + 1);
  slider.ariaValueText = word("look.move", of);
  enable(part("earlier"), at > 0);
  enable(part("later"), at < moves.length - 1);
  panel.dismiss();
  if (!steps.length) {
    return panel.show({ title: word("look.move", of), text: made, highlight: { because: [cell], struck } });
  }
  const { pages, text: reason, highlight, name } = reasonOf(steps, positionOf({ layout, marks }, [cell, ...struck], struck), cell);
  const named = { ...of, name: word(`technique.${name}.title`) };
  let note = { title: helped ? word("look.move.given", named) : word("look.move.named", named), text: reason };
  if (wrong) note = { title: word("look.move.wrong", of), text: word("look.wrong", { made, reason }) };
  else if (!given && replay.leaps.includes(at)) note = { title: word("look.move.leap", of), text: word("look.leap", { reason }) };
  // A mistake is drawn as it was made: a cross on the right mark would call that wrong.
  const drawn = wrong ? { wrong: [cell], proposed: [], aside: struck } : { wrong: [] };
  showPaged(panel, pages, { ...note, tone: wrong ? "wrong" : "hint", highlight: { ...highlight, ...drawn } });
}

/** @param {Game} game @param {Save} save */
function recordOf(game, save) {
  // A game that was solved in pencil has those moves too.
  game.restore(save);
  if (save.solved && !save.answer) game.play([...game.pencilled].map((cell) => [cell, game.marks[cell]]));
  return readJournal(save.answer ? (save.journal ?? "") : game.journal.text, game.layout.area);
}

/** @param {string} text @param {Save} save @param {AbortSignal} signal */
async function fill(text, save, signal) {
  const game = new Game(await ask("parse", { puzzle: text }));
  const { layout } = game;
  const record = recordOf(game, save);
  const { moves } = record;
  const remarks = moves.length ? [] : [word("look.empty")];
  if (layout.hasTwins) remarks.push(word("rules.ayeheya"));
  // A puzzle with several solutions has no reasons, but its moves can still be seen.
  const replay = await ask("replay", replayOf(game, moves), signal).catch((error) => void remarks.push(sentence(error.message)));
  if (signal.aborted) return;
  const board = new Board(layout);
  /** @param {number} at */
  function goTo(at) {
    part("moves").scrollIntoView({ block: "nearest" });
    if (at in moves) showMove(game, board, moves, replay, at);
  }
  part("summary").replaceChildren(...summaryOf(save, record, replay, goTo), ...remarks.map((one) => html("p", {}, one)));
  if (!moves.length) return;
  part("moves").hidden = part("steps").hidden = false;
  const frame = part("board");
  const view = new View(frame, board, layout, signal);
  const reveal = (/** @type {number[]} */ cells) => cells.length && view.reveal(cells[0], 1);
  panel.serve(/** @type {any} */ ({ game, board, frame, signal, reveal })); // a table that takes no marks
  slider.max = String(moves.length);
  slider.addEventListener("input", () => goTo(slider.valueAsNumber - 1), { signal });
  part("earlier").addEventListener("click", () => goTo(slider.valueAsNumber - 2), { signal });
  part("later").addEventListener("click", () => goTo(slider.valueAsNumber), { signal });
  showMove(game, board, moves, replay, replay?.first_mistake ?? 0);
}

/** @param {{text: string, save: Save}} entry */
export async function showLookBack({ text, save }) {
  latest.abort();
  const { signal } = (latest = new AbortController());
  const say = (/** @type {string} */ words) => part("summary").replaceChildren(html("p", {}, words));
  say(word("look.waiting"));
  part("moves").hidden = part("steps").hidden = true;
  dialog.ariaBusy = "true";
  dialog.showModal();
  await fill(text, save, signal).catch((error) => signal.aborted || say(sentence(error.message)));
  if (!signal.aborted) dialog.removeAttribute("aria-busy");
}

export function setUpLookBack() {
  dialog.addEventListener("close", () => dialog.open || latest.abort());
}
