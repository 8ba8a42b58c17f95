// The help, and its pictures. A picture's data are rows with spaces between: a letter a room in
// `rooms`, a sign a cell in the others. `clues` has one sign for each room.

import { Board } from "./board.js";
import { button, byId, html } from "./dom.js";
import { LEVELS } from "./english.js";
import { exampleOf } from "./examples.js";
import { BLANK } from "./game.js";
import { Layout } from "./layout.js";
import { startLesson } from "./lessons.js";
import { pageWords, word } from "./words.js";

function picture({ rooms, clues = "", marks = "", wrong = "", proposed = "" }) {
  const rows = rooms.split(" ").map((row) => [...row].map((letter) => parseInt(letter, 36) - 10));
  const count = Math.max(...rows.flat()) + 1;
  const board = new Board(
    new Layout({
      width: rows[0].length,
      height: rows.length,
      rooms: rows,
      clues: Array.from({ length: count }, (_, room) => clues[room]?.match(/\d/)?.[0] ?? null),
    }),
  );
  const signs = (text) => [...text.replaceAll(" ", "")];
  const marked = (text) => [...signs(text).entries()].filter(([, sign]) => sign !== BLANK);
  board.showMarks(signs(marks));
  board.highlight({ wrong: marked(wrong).map(([cell]) => cell), proposed: marked(proposed) });
  board.element.style.width = `${board.span[0] * 1.9}rem`;
  return board.element;
}

// The techniques or the patterns, as [level, names], easiest first.
export const byLevel = (kind) =>
  [...byId("levels").children]
    .map(({ value }) => [value, Object.keys(LEVELS[kind]).filter((name) => LEVELS[kind][name] === value)])
    .filter(([, names]) => names.length);

function entryOf(kind, name) {
  const lesson = button(word("lesson.start"), () => startLesson(name), { "aria-describedby": `${kind}-${name}` });
  const text = html("p", {}, word(`technique.${name}.help`));
  const body = html("dd", {}, text, exampleOf(name), lesson);
  return [html("dt", { id: `${kind}-${name}` }, word(`technique.${name}.title`)), body];
}

// A technique's or a pattern's title, which leads to its entry if it has one.
export function termOf(name) {
  const entry = byId(`pattern-${name}`) ?? byId(`technique-${name}`);
  if (!entry) return word(`technique.${name}.title`);
  return button(entry.textContent, () => showHelp(entry), { class: "term", title: word("hint.explain") });
}

// `entry` is the element to open it at. The pictures wait until now, so the first puzzle need not.
export function showHelp(entry) {
  for (const figure of byId("help").querySelectorAll("[data-rooms]")) {
    if (!figure.querySelector("svg")) figure.prepend(picture(figure.dataset));
  }
  byId("help").showModal();
  entry?.scrollIntoView({ block: "start" });
}

function listEntries() {
  for (const [kind, list] of [["technique", "techniques"], ["pattern", "patterns"]]) {
    byId(list).replaceChildren();
    for (const [level, names] of byLevel(kind)) {
      const entries = names.flatMap((name) => entryOf(kind, name));
      byId(list).append(html("h4", {}, word(`level.${level}.title`)), html("dl", { class: "entries" }, ...entries));
    }
  }
}

export const setUpHelp = () => pageWords.always(listEntries);
