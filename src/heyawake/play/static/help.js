// The help, and its pictures. A picture's data are rows with spaces between: a letter a room in
// `rooms`, a sign a cell in the others. `clues` has one sign for each room.

import { Board } from "./board.js";
import { byId } from "./dom.js";
import { BLANK } from "./game.js";
import { Layout } from "./layout.js";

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

// `entry` is the element to open it at.
export function showHelp(entry) {
  byId("help").showModal();
  entry?.scrollIntoView({ block: "start" });
}

export function setUpHelp() {
  const figures = byId("help").querySelectorAll("[data-rooms]");
  for (const figure of figures) figure.prepend(picture(figure.dataset));
}
