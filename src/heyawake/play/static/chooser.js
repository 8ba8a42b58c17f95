// The controls that choose another puzzle.

import { readText } from "./address.js";
import { server } from "./api.js";
import { byId, html } from "./dom.js";
import { byLevel } from "./help.js";
import { showNote } from "./note.js";
import { daily, generated, named, open, today } from "./opening.js";
import { on, state } from "./state.js";
import { pageWords, sentence, word } from "./words.js";

const SPREAD = 0.25; // of the scores that one choice stands for, to each side
const sizes = [...byId("sizes").children];
const levels = [...byId("levels").children];
const variants = [...byId("variants").children];
const FIELDS = ["width", "height", "seed", "link", "score", "lesson", "date"];
const [width, height, seed, link, score, lesson, date] = FIELDS.map(byId);
let level = "easy";
let variant = "heyawake";
let failed = null;

function showError(error) {
  failed = error;
  byId("choice-error").textContent = error ? sentence(error.message) : "";
}

function showChoice() {
  const size = width.value === height.value ? width.value : null;
  for (const chip of sizes) chip.setAttribute("aria-pressed", chip.value === size);
  const chosen = score.value || lesson.value ? null : level;
  for (const chip of levels) chip.setAttribute("aria-pressed", chip.value === chosen);
  for (const chip of variants) chip.setAttribute("aria-pressed", chip.value === variant);
}

// A linked puzzle's level is known only once it has been graded.
export function takeLevel(own) {
  if (levels.some((chip) => chip.value === own)) level = own;
  showChoice();
}

async function choose(fetchPuzzle) {
  const before = state.game;
  showError(null);
  const failure = await open(fetchPuzzle);
  if (failure) showError(failure);
  return !failure && state.game !== before;
}

// A score or a lesson takes the place of the level.
function aim() {
  const middle = Number(score.value);
  return {
    difficulty: middle || lesson.value ? undefined : level,
    score: middle ? [middle - SPREAD, middle + SPREAD] : undefined,
    require: lesson.value ? [lesson.value] : undefined,
    variant: variant === "heyawake" ? undefined : variant, // a lesson on twins brings its own
  };
}

async function generate() {
  showChoice();
  if (!width.reportValidity() || !height.reportValidity()) return;
  const before = state.game?.text;
  const size = { width: width.valueAsNumber, height: height.valueAsNumber };
  const fields = { ...size, ...aim(), seed: seed.value || null };
  const opened = await choose((signal) => generated(fields, signal));
  if (opened && seed.value && state.game.text === before) {
    showNote({ title: word("chooser.same.title"), text: word("chooser.same.text") });
  }
}

async function openLink() {
  const fetchPuzzle = (signal) => named(readText(link.value), signal);
  if (link.reportValidity() && (await choose(fetchPuzzle))) link.value = "";
}

function openDay() {
  if (date.reportValidity()) choose(() => daily(date.value));
}

// Counted from the daily puzzle that is open, if one is.
function openDayBefore() {
  date.value = state.game?.puzzle.date;
  date.value ||= today();
  date.stepDown();
  openDay();
}

// Not a form's own submit, which a sandboxed frame drops without a word.
function onSubmit(id, action) {
  byId(id).querySelector("button").addEventListener("click", action);
  byId(id).addEventListener("keydown", ({ key, target, isComposing }) => {
    if (key === "Enter" && !isComposing && target.matches("input")) action();
  });
}

function listLessons() {
  const { value } = lesson;
  lesson.replaceChildren(lesson.options[0]);
  for (const [kind, label] of [["pattern", word("help.patterns")], ["technique", word("help.techniques")]]) {
    const names = byLevel(kind).flatMap(([, own]) => own);
    const options = names.map((name) => html("option", { value: name }, word(`technique.${name}.title`)));
    lesson.append(html("optgroup", { label }, ...options));
  }
  lesson.value = value;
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
      score.value = lesson.value = "";
      generate();
    });
  }
  for (const chip of variants) {
    chip.addEventListener("click", () => {
      variant = chip.value;
      lesson.value = "";
      generate();
    });
  }
  pageWords.always(listLessons);
  pageWords.addEventListener("change", () => showError(null));
  byId("chooser").addEventListener("input", () => {
    showError(null);
    showChoice();
  });
  byId("choice-error").addEventListener("click", () => showError(null)); // it may cover a button
  server.addEventListener("back", () => failed?.code === "offline" && showError(null));
  byId("daily").addEventListener("click", () => choose(() => daily()));
  byId("earlier").addEventListener("click", openDayBefore);
  onSubmit("calendar", openDay);
  onSubmit("maker", generate);
  onSubmit("opener", openLink);
  on("open", ({ puzzle }) => {
    variant = puzzle.variant ?? "heyawake";
    width.value = puzzle.width;
    height.value = puzzle.height;
    date.value = puzzle.date ?? today();
    const [low, high] = puzzle.options?.score ?? [];
    score.value = (low + high) / 2;
    lesson.value = puzzle.options?.require?.[0];
    for (const list of [score, lesson]) list.selectedIndex = Math.max(list.selectedIndex, 0);
    showError(null);
    takeLevel(puzzle.level ?? puzzle.options?.difficulty);
  });
}
