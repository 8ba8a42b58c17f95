// What the page says of its puzzle: size, level, seed, generator version and link.

import { shareable, unusualOptions } from "./address.js";
import { ask, server } from "./api.js";
import { byId, html } from "./dom.js";
import { sentence, warn } from "./note.js";
import { today } from "./opening.js";
import { amend } from "./saves.js";
import { on, state } from "./state.js";

const LONGEST_PRINTED = 2500; // a longer link would leave the board no room on its sheet
let ungraded = null; // the game whose grade the server still owes

export function dayName(date) {
  if (date === today()) return "Today’s puzzle";
  const day = new Date(`${date}T12:00`);
  if (Number.isNaN(day.getTime())) return "";
  return day.toLocaleDateString("en-GB", { day: "numeric", month: "long", year: "numeric" });
}

function showDay() {
  const date = state.game?.puzzle.date;
  byId("day").textContent = date ? dayName(date) : "";
}

function showTitle({ width, height }, level) {
  const name = [`${width}×${height}`, level].filter(Boolean).join(" ");
  byId("title").textContent = name;
  document.title = `Heyawake ${name}`;
  amend({ level });
}

function showOrigin(puzzle) {
  const facts = [];
  if (puzzle.seed !== undefined) facts.push(["Seed ", html("bdi", { id: "seed-used" }, puzzle.seed)]);
  if (puzzle.generator_version !== undefined) facts.push([`Generator ${puzzle.generator_version}`]);
  for (const [name, text] of unusualOptions(puzzle)) {
    facts.push([`${name}: ${text.replaceAll(",", ", ")}`]);
  }
  const link = shareable(puzzle.url ?? "");
  if (link) {
    const outside = { id: "puzz-link", href: link, target: "_blank", rel: "noreferrer" };
    facts.push([html("a", outside, "Open in puzz.link")]);
  }
  byId("origin").replaceChildren(...facts.map((parts) => html("li", {}, ...parts)));
  byId("printed-link").textContent = link.length > LONGEST_PRINTED ? "" : link;
}

// Only a puzzle straight from the generator comes with a promise of its level and single solution.
async function grade(game) {
  ungraded = null;
  try {
    const { level } = await ask("grade", { puzzle: game.text });
    if (state.game === game) showTitle(game.puzzle, level);
  } catch (error) {
    if (state.game !== game) return;
    if (error.code === "offline") ungraded = game;
    if (error.code !== "not_unique") return;
    showTitle(game.puzzle);
    warn("flawed", sentence(error.message));
  }
}

export function setUpHeading() {
  on("open", (game) => {
    const { puzzle } = game;
    warn("flawed", "");
    showTitle(puzzle, puzzle.level ?? puzzle.options?.difficulty);
    showDay();
    showOrigin(puzzle);
    if (!puzzle.proven || !puzzle.level) grade(game);
  });
  server.addEventListener("back", () => ungraded && ungraded === state.game && grade(ungraded));
  // A timer sleeps while the page is hidden.
  setInterval(showDay, 10_000);
  document.addEventListener("visibilitychange", showDay);
}
