// Keeping the open game in step with its save.

import { labelOf } from "./address.js";
import { Clock } from "./clock.js";
import { BLANK } from "./game.js";
import { warn } from "./note.js";
import { on, state } from "./state.js";
import { VERSION, askToKeep, forgetMoves, locate, write } from "./storage.js";
import { pageWords, word } from "./words.js";

const MOVES_KEPT = 200; // for Undo; the journal has them all

let clock = new Clock(0);
let about = {};
let trouble = ""; // with the storage

function warnOf(own) {
  trouble = own;
  warn("unsaved", word(`save.fault.${trouble}`));
}

const tick = () => clock.tick(!document.hidden && !about.solved);
const signsOf = (game) => game.layout.rows(game.signs);
const factsOf = (game) => ({ ...about, seconds: tick(), journal: game.journal.text });

// The open game as a save, whether or not there is a storage.
export const saveOf = (game) => ({ version: VERSION, marks: signsOf(game), undo: [], redo: [], ...factsOf(game) });

function load(game) {
  warnOf("");
  let save;
  try {
    const found = locate(game);
    save = found.save;
    if (!save && found.fault) warnOf(found.fault);
  } catch {
    warnOf("refused");
  }
  const { label, level, played, seconds, solved, answer } = save ?? {};
  const untimed = save && (save.untimed || seconds === undefined) ? true : undefined;
  about = { label: labelOf(game.puzzle) || label, level, played, untimed, solved, answer };
  clock = new Clock(Number(seconds) > 0 ? Number(seconds) : 0);
  tick();
  if (save) game.restore(save);
}

// Returns any trouble.
function store(game) {
  const { key } = locate(game);
  const keep = (moves, extra = factsOf(game)) => {
    const [undo, redo] = [game.past, game.future].map((all) => (moves ? all.slice(-moves) : []));
    return write(key, { version: VERSION, marks: signsOf(game), undo, redo, ...extra });
  };
  if (keep(MOVES_KEPT)) return "";
  forgetMoves(key);
  if (keep(MOVES_KEPT)) return "";
  // A move that replaces the whole board is saved only with the means to undo it.
  if (keep(10) || keep(1) || (!game.replaced && (keep(0) || keep(0, {})))) {
    return "undo";
  }
  return "marks";
}

function save(game) {
  tick();
  Object.assign(about, { played: Date.now(), solved: undefined });
  about.answer = game.answered || undefined;
  try {
    warnOf(store(game));
    askToKeep();
  } catch {
    warnOf("refused");
  }
}

// Add to what a save says of its game, but never touch its marks: they may be another tab's.
export function amend(facts = {}) {
  const { game } = state;
  Object.assign(about, facts);
  const seconds = tick();
  try {
    const { key, save } = locate(game);
    if (String(save?.marks) !== String(signsOf(game))) return;
    // The longer one has another tab's hints too.
    const journal = save.journal.length > game.journal.text.length ? save.journal : game.journal.text;
    write(key, { ...save, ...about, journal, seconds: Math.max(seconds, Number(save.seconds) || 0) });
  } catch {
    // Loading has said that there is no storage.
  }
}

// Follow another tab, or My games, or the next move here would undo its work.
export function follow(key) {
  const { game } = state;
  if (!game || !key?.endsWith(`:${game.text}`)) return;
  const { save } = locate(game);
  if (String(save?.marks) === String(signsOf(game))) return;
  const marks = game.rows().map((row) => BLANK.repeat(row.length));
  if (!save) game.restore({ marks, undo: [], redo: [] });
  load(game);
}

export function setUpSaves() {
  pageWords.addEventListener("change", () => warnOf(trouble));
  on("load", load);
  on("move", save);
  on("leave", () => amend());
  on("report", () => {
    const { report } = state.table.referee;
    if (report && report.solved !== about.solved) amend({ solved: report.solved });
  });
  // A tap is checked before it is over, and then no later report says that it solved the puzzle.
  on("move", () => state.table.solved && amend({ solved: true }));
  document.addEventListener("visibilitychange", () => state.game && amend());
  addEventListener("pagehide", () => state.game && amend());
  addEventListener("storage", ({ key }) => follow(key));
}
