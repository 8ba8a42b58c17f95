// Fetching a puzzle and putting it on the page, unless another has been asked for since.

import { addressOf, readAddress } from "./address.js";
import { ask } from "./api.js";
import { byId } from "./dom.js";
import { showFailure, showNote } from "./note.js";
import { start, state } from "./state.js";

let latest = 0;

export function today() {
  const now = new Date();
  const parts = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join("-");
}

export const daily = async (date = today()) => ({ ...(await ask("daily", { date })), date });

// Resolves to the error, if there is one.
export async function open(coming, { newEntry = true } = {}) {
  const turn = ++latest;
  document.body.classList.add("busy");
  let puzzle, failure;
  try {
    puzzle = await coming;
  } catch (error) {
    failure = error;
  }
  if (turn !== latest) return null;
  document.body.classList.remove("busy");
  if (failure) return failure;
  const game = start(puzzle);
  const address = addressOf(game);
  if (newEntry && address !== location.hash) history.pushState(null, "", address);
  else history.replaceState(null, "", address);
  const resumed = game.past.length > 0;
  if (puzzle.marks && game.fill(puzzle.marks) && resumed) {
    showNote({ title: "Opened with its own marks", text: "Undo brings back the ones you had." });
  }
  return null;
}

async function named({ puzzle, date, ...made }) {
  if (puzzle !== undefined) {
    // The link is the puzzle. The rest only says how it was made, perhaps by another generator.
    const { seed, generator_version, width, height, ...options } = made;
    const origin = seed === undefined ? {} : { seed, generator_version, options };
    return { ...(await ask("parse", { puzzle })), ...origin, date };
  }
  if (date !== undefined) return daily(date);
  if (Object.keys(made).length) return ask("generate", { width: 6, ...made });
  return JSON.parse(byId("opening").textContent) ?? daily();
}

export async function openAddress() {
  const failure = await open(named(readAddress()), { newEntry: false });
  if (!failure || failure.code === "offline") return;
  if (state.game) history.replaceState(null, "", addressOf(state.game));
  else await open(daily(), { newEntry: false });
  showFailure("That address opens no puzzle", failure);
}

export function setUpOpening() {
  addEventListener("hashchange", openAddress);
  openAddress();
}
