// The controls that choose another puzzle.

import { ask } from "./api.js";
import { byId } from "./dom.js";
import { sentence } from "./note.js";
import { daily, open } from "./opening.js";
import { on, state } from "./state.js";

const sizes = [...byId("sizes").children];
const levels = [...byId("levels").children];
const [width, height, seed, link] = ["width", "height", "seed", "link"].map(byId);
let level = "easy";

function showChoice() {
  const size = width.value === height.value ? width.value : null;
  for (const chip of sizes) chip.setAttribute("aria-pressed", chip.value === size);
  for (const chip of levels) chip.setAttribute("aria-pressed", chip.value === level);
}

async function choose(coming) {
  const before = state.game;
  byId("choice-error").textContent = "";
  const failure = await open(coming);
  if (failure) byId("choice-error").textContent = sentence(failure.message);
  const opened = !failure && state.game !== before;
  if (opened) byId("game").scrollIntoView({ block: "start" });
  return opened;
}

async function generate() {
  showChoice();
  if (!byId("maker").reportValidity()) return;
  const before = state.game?.text;
  const size = { width: width.valueAsNumber, height: height.valueAsNumber };
  const opened = await choose(
    ask("generate", { ...size, difficulty: level, seed: seed.value || null }),
  );
  if (opened && seed.value && state.game.text === before) {
    byId("choice-error").textContent = "That seed gives this very puzzle. Clear it for another.";
  }
}

async function openText(text) {
  if (await choose(ask("parse", { puzzle: text }))) link.value = "";
}

function onSubmit(id, action) {
  byId(id).addEventListener("submit", (event) => {
    event.preventDefault();
    action();
  });
}

export function setUpChooser() {
  for (const chip of sizes) {
    chip.addEventListener("click", () => {
      width.value = height.value = chip.value;
      generate();
    });
  }
  for (const chip of levels) {
    chip.addEventListener("click", () => {
      level = chip.value;
      generate();
    });
  }
  for (const field of [width, height]) field.addEventListener("input", showChoice);
  byId("daily").addEventListener("click", () => choose(daily()));
  onSubmit("maker", generate);
  onSubmit("opener", () => openText(link.value));
  on("open", ({ puzzle }) => {
    width.value = puzzle.width;
    height.value = puzzle.height;
    const own = puzzle.options?.difficulty;
    if (levels.some((chip) => chip.value === own)) level = own;
    showChoice();
  });
}
