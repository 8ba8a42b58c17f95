// What the page says of its puzzle: size, level, seed, generator version and link.

import { unusualOptions } from "./address.js";
import { ask } from "./api.js";
import { byId, html } from "./dom.js";
import { sentence } from "./note.js";
import { today } from "./opening.js";
import { on, state } from "./state.js";

function dayName(date) {
  if (date === today()) return "Today’s puzzle";
  const day = new Date(`${date}T12:00`);
  if (Number.isNaN(day.getTime())) return "";
  return day.toLocaleDateString("en-GB", { day: "numeric", month: "long", year: "numeric" });
}

function showTitle({ width, height, date }, level) {
  const name = [`${width}×${height}`, level].filter(Boolean).join(" ");
  byId("title").textContent = name;
  byId("day").textContent = date ? dayName(date) : "";
  document.title = `Heyawake ${name}`;
}

function showOrigin(puzzle) {
  const facts = [];
  if (puzzle.seed !== undefined) facts.push(["Seed ", html("bdi", { id: "seed-used" }, puzzle.seed)]);
  if (puzzle.generator_version !== undefined) facts.push([`Generator ${puzzle.generator_version}`]);
  for (const [name, text] of unusualOptions(puzzle)) facts.push([`${name}: ${text}`]);
  if (puzzle.url) {
    const outside = { id: "puzz-link", href: puzzle.url, target: "_blank", rel: "noreferrer" };
    facts.push([html("a", outside, "Open in puzz.link")]);
  }
  byId("origin").replaceChildren(...facts.map((parts) => html("li", {}, ...parts)));
  byId("printed-link").textContent = puzzle.url ?? "";
}

// A pasted puzzle comes with no level, and with no promise of a single solution.
async function grade(game) {
  try {
    const { level } = await ask("grade", { puzzle: game.text });
    if (state.game === game) showTitle(game.puzzle, level);
  } catch (error) {
    if (state.game !== game || error.code !== "not_unique") return;
    byId("flawed").textContent = sentence(error.message);
    byId("flawed").hidden = false;
  }
}

export function setUpHeading() {
  on("open", (game) => {
    const level = game.puzzle.options?.difficulty;
    byId("flawed").hidden = true;
    showTitle(game.puzzle, level);
    showOrigin(game.puzzle);
    if (!level) grade(game);
  });
}
