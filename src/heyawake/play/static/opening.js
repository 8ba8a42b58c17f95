// Fetching a puzzle and putting it on the page, unless another has been asked for since.

import { addressOf, isFromEditor, readAddress } from "./address.js";
import { ask, server } from "./api.js";
import { button, byId, deafen } from "./dom.js";
import { BLANK, textOf } from "./game.js";
import { panel, showGame, showNote } from "./note.js";
import { start, state } from "./state.js";
import { word } from "./words.js";

const SLOW = 800; // milliseconds after which the player is offered a way out
let latest = new AbortController();

export function today() {
  const now = new Date();
  const parts = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join("-");
}

// `proven` says that the generator has just made the puzzle. A file or an address may claim anything.
export async function generated(fields, signal) {
  return { ...(await ask("generate", fields, signal)), proven: true };
}

export async function daily(date = today()) {
  return { ...(await ask("daily", { date })), date, proven: true };
}

// An entry of the history holds its puzzle, so that Back needs no server.
function record(puzzle, newEntry) {
  const address = addressOf(puzzle, textOf(puzzle)) + (puzzle.fromEditor ? "&from=make" : "");
  const method = newEntry && address !== location.hash ? "pushState" : "replaceState";
  history[method]({ puzzle: { ...puzzle, marks: undefined } }, "", address);
}

// Marks that come with a puzzle replace a saved game only when the player asks for them.
function takeMarks(game, marks, asked) {
  const begun = game.marks.some((mark) => mark !== BLANK);
  const take = () => {
    if (!game.fill(marks) || !begun) return;
    showNote({ title: word("opening.taken.title"), text: word("opening.taken.text") });
  };
  if (asked || !begun) return take();
  if (String(marks) === String(game.rows())) return;
  showNote({
    title: word("opening.saved.title"),
    text: word("opening.saved.text"),
    actions: [null, null, button(word("opening.saved.take"), take, { id: "take-marks" })],
  });
}

// Stop waiting for a puzzle. If none is open yet, today's takes its place.
export function cancelOpening() {
  if (!document.body.classList.contains("busy")) return;
  latest.abort();
  document.body.classList.remove("busy");
  if (state.game) record(state.game.puzzle, false);
  else open(() => daily(), { newEntry: false });
}

// The offer stands apart from the note, which goes on serving the open game. Returns the function
// that takes it back.
function offerToStop() {
  const timer = setTimeout(() => (byId("waiting").hidden = false), SLOW);
  return () => {
    clearTimeout(timer);
    byId("waiting").hidden = true;
  };
}

// `fetchPuzzle` gets a signal that says when it is no longer wanted. Resolves to the error, if any.
export async function open(fetchPuzzle, { newEntry = true } = {}) {
  latest.abort();
  const { signal } = (latest = new AbortController());
  const withdraw = offerToStop();
  signal.addEventListener("abort", withdraw);
  document.body.classList.add("busy");
  let puzzle, failure;
  try {
    puzzle = await fetchPuzzle(signal);
  } catch (error) {
    failure = error;
  }
  if (signal.aborted) return null;
  withdraw();
  document.body.classList.remove("busy");
  if (failure) {
    if (state.game) record(state.game.puzzle, false);
    return failure;
  }
  record(puzzle, newEntry); // first, or the entry that is left would get the new title
  const game = start(puzzle);
  if (puzzle.marks) takeMarks(game, puzzle.marks, newEntry);
  if (newEntry) {
    showGame();
    byId("board").focus({ preventScroll: true });
  }
  return null;
}

export async function named(fields, signal) {
  const { puzzle, date, like, ...made } = fields;
  if (like !== undefined) {
    const { width, height, variant } = await ask("parse", { puzzle: like });
    return generated({ variant, ...(made.width ? {} : { width, height }), ...made }, signal);
  }
  if (puzzle !== undefined) {
    // The link is the puzzle. The rest only says how it was made, perhaps by another generator.
    const { seed, generator_version, width, height, variant, ...options } = made;
    const origin = seed === undefined ? {} : { seed, generator_version, options };
    return { ...(await ask("parse", { puzzle })), ...origin, date };
  }
  if (date !== undefined) return daily(date);
  if (Object.keys(made).length) return generated({ width: 6, ...made }, signal);
  return JSON.parse(byId("opening").textContent) ?? daily();
}

async function openAddress(known) {
  const fromEditor = isFromEditor();
  const fetchPuzzle = async (signal) => known ?? { ...(await named(readAddress(), signal)), fromEditor };
  const failure = await open(fetchPuzzle, { newEntry: false });
  if (!failure || (failure.code === "offline" && !state.game)) return;
  if (!state.game) await open(() => daily(), { newEntry: false });
  panel.fail(word("opening.failed"), failure);
}

// `welcome` is called once the first puzzle is open, unless the player came for that very one.
export function setUpOpening(welcome) {
  // A frame's address is its site's choice, and a reload of the site goes back to it.
  const chosen = location.hash && self === top;
  const begin = () => openAddress().then(() => state.game && !chosen && welcome());
  byId("stop").addEventListener("click", () => {
    cancelOpening();
    deafen(byId("game"));
  });
  addEventListener("hashchange", () => openAddress(history.state?.puzzle));
  server.addEventListener("back", () => state.game || begin());
  begin();
}
