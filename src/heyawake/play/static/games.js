// @ts-check
// My games: every saved game, to resume, delete, export or import.

import { ask } from "./api.js";
import { attempt } from "./attempt.js";
import { canExport, exportGames, importGames } from "./backup.js";
import { Board } from "./board.js";
import { duration } from "./clock.js";
import { button, byId, enable, html } from "./dom.js";
import { fieldsOf } from "./fields.js";
import { markOf } from "./game.js";
import { dayName, puzzleName } from "./heading.js";
import { Layout } from "./layout.js";
import { showLookBack } from "./looking.js";
import { panel, showNote } from "./note.js";
import { named, open } from "./opening.js";
import { amend, follow } from "./saves.js";
import { whenSeen } from "./sight.js";
import { state } from "./state.js";
import { entries, isAyeheya, isBlank, restored, slotOf, write } from "./storage.js";
import { word } from "./words.js";

/** @import { Entry, Save } from "./storage.js" */

const BRIEFLY = 0.5; // seconds that a card may spend on a solution
const dialog = /** @type {HTMLDialogElement} */ (byId("games"));

const saved = () => (attempt(entries) ?? []).filter(({ save }) => !isBlank(save) || save.undo.length + save.redo.length);

/** @param {Save} save @returns {Record<string, any>} */
const madeOf = ({ label }) => fieldsOf(typeof label === "string" ? label : "");

/** @param {Entry} entry */
function nameOf({ text, save }) {
  const size = { width: save.marks[0].length, height: save.marks.length };
  const puzzle = puzzleName(size, save.level ?? madeOf(save).difficulty);
  return isAyeheya(text) ? word("puzzle.ayeheya", { puzzle }) : puzzle;
}

/** @param {string[]} marks */
const countShaded = (marks) => marks.join("").split("#").length - 1;

/**
 * Dots are optional, so only shaded cells tell how far a game is.
 * @param {Save} save
 * @param {number} [total] how many the solution has
 */
function progressOf({ marks, solved, answer, seconds, untimed }, total) {
  const count = countShaded(marks);
  let standing = total ? word("games.shaded.of", { count, total }) : word("games.shaded", { count });
  if (answer && solved !== false) standing = word("games.answer");
  else if (solved) standing = word("games.solved");
  if (typeof seconds !== "number" || (untimed && !seconds)) return standing;
  const fields = { progress: standing, time: duration(seconds) };
  return untimed ? word("games.timed.partly", fields) : word("games.timed", fields);
}

/** @param {Save} save */
function originOf(save) {
  const { date, seed } = madeOf(save);
  return date ? dayName(date) : seed === undefined ? "" : word("origin.seed", { seed });
}

/** @param {Entry} entry */
async function resume({ text, save }) {
  dialog.close();
  const failure = await open(() => named({ ...madeOf(save), puzzle: text }));
  if (failure) panel.fail(word("games.failed"), failure);
}

/**
 * Only the engine reads a link, so a card gets its picture once it is in sight.
 * @param {HTMLElement} card
 * @param {Entry} entry
 */
async function complete(card, { text, save }) {
  const layout = new Layout(await ask("parse", { puzzle: text }));
  const signs = [...save.marks.join("")].slice(0, layout.area);
  const solved = save.solved ?? (await ask("check", { puzzle: text, marks: layout.rows(signs.map(markOf)) })).solved;
  const board = new Board(layout);
  board.showMarks(signs);
  board.element.classList.toggle("solved", solved);
  card.querySelector(".picture")?.replaceChildren(board.element);
  const progress = card.querySelector(".progress");
  progress?.replaceChildren(progressOf({ ...save, solved }));
  if (solved) return;
  const { status, solution } = await ask("solve", { puzzle: text, timeout: BRIEFLY });
  if (status === "unique") progress?.replaceChildren(progressOf({ ...save, solved }, countShaded(solution)));
}

/**
 * A deleted game keeps its place until the list closes, so it can be restored.
 * @param {Entry} entry
 */
function cardOf(entry) {
  let { save } = entry;
  let deleted = false;
  /** @param {boolean} gone */
  function keep(gone) {
    if (gone === deleted) return;
    // Another tab may have played on since the list was drawn, or since the game was deleted.
    const { key, save: now } = slotOf(entry);
    if (gone) {
      save = now ?? save;
      localStorage.removeItem(key);
    } else if (!write(key, now ? restored(save, now) : save)) return tell([word("import.count.full", { count: 1 })]);
    deleted = gone;
    card.classList.toggle("deleted", gone);
    first.textContent = gone ? word("games.restore") : word("games.resume");
    second.textContent = gone ? word("games.deleted") : word("games.delete");
    for (const other of [second, look]) enable(other, !gone);
    follow(key);
  }
  const first = button(word("games.resume"), () => (deleted ? keep(false) : resume(entry)));
  const second = button(word("games.delete"), () => keep(true));
  const look = button(word("look.title"), () => deleted || showLookBack({ ...entry, save: slotOf(entry).save ?? save }));
  const card = html(
    "li",
    { "aria-label": nameOf(entry) },
    html("div", { class: "picture" }),
    html("p", {}, html("b", {}, nameOf(entry)), " ", html("bdi", {}, originOf(save))),
    html("p", { class: "progress" }, progressOf(save)),
    ...(isAyeheya(entry.text) ? [html("small", {}, word("rules.ayeheya"))] : []),
    html("div", { class: "row" }, first, look, second),
  );
  whenSeen(card, () => complete(card, entry));
  return card;
}

/** @param {string[]} sentences */
const tell = (sentences) => byId("games-news")?.replaceChildren(...sentences.map((text) => html("p", {}, text)));

function list() {
  const all = saved();
  enable(byId("export"), canExport(all));
  const groups = {
    [word("games.playing")]: all.filter(({ save }) => !save.solved),
    [word("games.solved")]: all.filter(({ save }) => save.solved),
  };
  const parts = Object.entries(groups)
    .filter(([, group]) => group.length)
    .flatMap(([name, group]) => [html("h3", {}, name), html("ul", {}, ...group.map(cardOf))]);
  const none = html("p", {}, word("games.none"));
  dialog.querySelector(".pages")?.replaceChildren(...(all.length ? parts : [none]));
}

function showGames() {
  if (state.game) amend();
  list();
  tell([]);
  dialog.showModal();
}

export function setUpGames() {
  const picker = /** @type {HTMLInputElement} */ (byId("import-file"));
  byId("open-games")?.addEventListener("click", showGames);
  byId("export")?.addEventListener("click", () => canExport(saved()) && exportGames(saved()));
  byId("import")?.addEventListener("click", () => picker.click());
  picker.addEventListener("change", async () => {
    const [file] = picker.files ?? [];
    if (!file) return;
    tell(await importGames(file));
    picker.value = ""; // or the same file could not be chosen again
    list();
  });
}

/** @param {string} open the text of the puzzle that is on the board */
export function offerLastGame(open) {
  const [last] = saved();
  if (!last || last.text === open || last.save.solved) return;
  showNote({
    title: word("games.last.title"),
    text: word("games.last.text", { puzzle: nameOf(last), progress: progressOf(last.save) }),
    actions: [null, null, button(word("games.resume"), () => resume(last), { id: "resume", class: "primary" })],
  });
}
