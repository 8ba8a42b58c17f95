// What the page says of its puzzle: size, level, seed, generator version and link.

import { editorAddress, shareable, unusualOptions } from "./address.js";
import { ask, server } from "./api.js";
import { takeLevel } from "./chooser.js";
import { byId, html } from "./dom.js";
import { BLANK } from "./game.js";
import { termOf } from "./help.js";
import { panel, showNote, warn } from "./note.js";
import { today } from "./opening.js";
import { amend } from "./saves.js";
import { on, state } from "./state.js";
import { decimal, listed, pageWords, sentence, word, wordParts } from "./words.js";

const LONGEST_PRINTED = 2500; // a longer link would leave the board no room on its sheet
let ungraded = null; // the game whose grade the server still owes

export function dayName(date) {
  if (date === today()) return word("puzzle.today");
  const day = new Date(`${date}T12:00`);
  if (Number.isNaN(day.getTime())) return "";
  return day.toLocaleDateString(word("locale"), { day: "numeric", month: "long", year: "numeric" });
}

function showDay() {
  const date = state.game?.puzzle.date;
  byId("day").textContent = date ? dayName(date) : "";
}

export function puzzleName({ width, height }, level) {
  const fields = { width, height, level: word(`level.${level}`) };
  return fields.level ? word("puzzle.graded", fields) : word("puzzle.size", fields);
}

// An address may name anything.
const lessonsOf = ({ options }) => (options?.require ?? []).filter((name) => word(`technique.${name}.title`));
const lessonTitle = (puzzle) => listed(lessonsOf(puzzle).map((name) => word(`technique.${name}.title`)));

function showTitle(puzzle, level) {
  const name = puzzleName(puzzle, level);
  const lesson = lessonsOf(puzzle).length ? lessonTitle(puzzle) : "";
  byId("title").textContent = lesson || name;
  byId("lesson-size").textContent = lesson && word("lesson.heading", { puzzle: name });
  const fields = { puzzle: lesson ? listed([name, lesson]) : name };
  document.title = puzzle.variant ? word("puzzle.ayeheya", fields) : word("puzzle.tab", fields);
  amend({ level });
}

function showVariant({ hasTwins }) {
  document.body.classList.toggle("ayeheya", hasTwins);
  document.querySelector("h1").textContent = hasTwins ? word("name.ayeheya") : word("name");
  panel.fit();
}

function introduceLesson({ puzzle, marks }) {
  const [name] = lessonsOf(puzzle);
  if (!name || marks.some((mark) => mark !== BLANK)) return;
  showNote({ title: termOf(name), text: word("lesson.text", { help: word(`technique.${name}.help`) }), still: true });
}

// Empty for an option that the generator does not know.
function optionName([name, text]) {
  const values = text.split(",");
  if (name === "score") return word("origin.score", { low: decimal(values[0]), high: decimal(values.at(-1)) });
  if (name !== "require") return word(`origin.${name}.${text}`);
  const titles = values.map((lesson) => word(`technique.${lesson}.title`)).filter(Boolean);
  return titles.length ? word("origin.lesson", { lessons: listed(titles) }) : "";
}

function showOrigin({ puzzle, text }) {
  const { seed, generator_version: version } = puzzle;
  const facts = [];
  if (seed !== undefined) facts.push(wordParts("origin.seed", { seed: html("bdi", { id: "seed-used" }, seed) }));
  if (version !== undefined) facts.push([word("origin.generator", { version })]);
  for (const name of unusualOptions(puzzle).map(optionName)) if (name) facts.push([name]);
  const link = shareable(puzzle.url ?? "");
  if (link) {
    const outside = { id: "puzz-link", href: link, target: "_blank", rel: "noreferrer" };
    facts.push([html("a", outside, word("origin.link"))]);
  }
  facts.push([html("a", { id: "edit", href: editorAddress(text) }, word("editor.open"))]);
  byId("to-editor").hidden = !puzzle.fromEditor;
  byId("origin").replaceChildren(...facts.map((parts) => html("li", {}, ...parts)));
  byId("printed-link").textContent = link.length > LONGEST_PRINTED ? "" : link;
}

// Only a puzzle straight from the generator comes with a promise of its level and single solution.
async function grade(game) {
  ungraded = null;
  try {
    const { level } = await ask("grade", { puzzle: game.text });
    if (state.game !== game) return;
    showTitle(game.puzzle, level);
    takeLevel(level);
  } catch (error) {
    if (state.game !== game) return;
    if (error.code === "offline") ungraded = game;
    if (error.code !== "not_unique") return;
    showTitle(game.puzzle);
    warn("flawed", sentence(error.message));
  }
}

function showHeading(game) {
  const { puzzle } = game;
  warn("flawed", "");
  showTitle(puzzle, puzzle.level ?? puzzle.options?.difficulty);
  showDay();
  showVariant(game.layout);
  showOrigin(game);
  introduceLesson(game);
  if (!puzzle.proven || !puzzle.level) grade(game);
}

export function setUpHeading() {
  on("open", showHeading);
  pageWords.addEventListener("change", () => state.game && showHeading(state.game));
  server.addEventListener("back", () => ungraded && ungraded === state.game && grade(ungraded));
  // A timer sleeps while the page is hidden.
  setInterval(showDay, 10_000);
  document.addEventListener("visibilitychange", showDay);
}
