// @ts-check
// Complete, Thin, and the locks that both keep.

import { ask } from "../api.js";
import { Board } from "../board.js";
import { button, enable, html } from "../dom.js";
import { pageWords, sentence, word } from "../words.js";
import { desk } from "./desk.js";
import { Draft } from "./draft.js";
import { all, find, onClick } from "./elements.js";
import { gradeFields } from "./names.js";
import { newId } from "./store.js";

const RESULTS = 4;
const SPREAD = 0.25; // of the scores that one choice stands for, to each side

/** @type {Record<string, object>} */
const ADDITIONS = { rectangles: {}, irregular: { rooms: "irregular" }, clues: { add_walls: false } };

/**
 * The last draft that was completed, then every result that it has had.
 * @type {Draft[]}
 */
let family = [];
/**
 * Those of the last press. They show while one of the family is on the board.
 * @type {Draft[]}
 */
let results = [];
let shown = new AbortController(); // until other results take their place
/** @type {{stopper: AbortController, wanted: () => boolean} | null} */
let job = null;

const inFamily = () => family.some((draft) => draft.equals(desk.draft));
/** @param {string} text */
const tell = (text) => (find("#finish-news").textContent = text);

/**
 * One job runs at a time, for as long as it is wanted.
 * @param {() => boolean} wanted
 * @param {(signal: AbortSignal) => Promise<string>} work resolves to what is to be said
 */
async function run(wanted, work) {
  stop();
  const stopper = new AbortController();
  job = { stopper, wanted };
  find("#stop").hidden = false;
  tell(word("editor.working"));
  const news = await work(stopper.signal).catch((error) => sentence(error.message));
  if (stopper.signal.aborted) return;
  stop();
  tell(news);
}

function stop() {
  job?.stopper.abort();
  job = null;
  find("#stop").hidden = true;
  tell("");
}

function aims() {
  const aim = find("#aim").value;
  const score = Number(aim);
  return {
    ...(score ? { score: [score - SPREAD, score + SPREAD] } : { difficulty: aim }),
    ...ADDITIONS[find("#additions").value],
    symmetry: desk.about.symmetry || null,
  };
}

/** @param {Draft} result @param {{level: string, score: number}} grade */
function offer(result, grade) {
  const choice = button(new Board(result.layout).element, () => desk.change(result));
  pageWords.always(() => {
    const facts = [word("editor.result.grade", gradeFields(grade)), word("editor.result.clues", { count: result.clued.length })];
    choice.replaceChildren(choice.firstChild, ...facts.map((fact) => html("span", {}, fact)));
  }, shown.signal);
  family.push(result);
  results.push(result);
  find("#results").append(choice);
  showState();
  if (results.length === 1) find("#results").scrollIntoView({ block: "nearest" });
}

/** @param {AbortSignal} signal */
async function complete(signal) {
  const [draft] = family;
  const fields = { puzzle: draft.puzzle, keep: draft.locked, ...aims() };
  for (let tries = 0; tries < RESULTS; tries++) {
    try {
      const result = Draft.of(await ask("complete", { ...fields, seed: newId() }, signal), draft.drawn.locks);
      const grade = await ask("grade", { puzzle: result.puzzle }, signal);
      signal.throwIfAborted();
      if (!results.some(({ key }) => key === result.key)) offer(result, grade);
    } catch (error) {
      if (results.length) break;
      // The engine's own advice is to try another seed, and a setter has none to change.
      if (/** @type {{code?: string}} */ (error).code === "no_such_puzzle") return word("editor.complete.failed");
      throw error;
    }
  }
  signal.throwIfAborted();
  const count = results.length;
  pageWords.always(() => (find("#results-news").textContent = word("editor.complete.done", { count })), shown.signal);
  return "";
}

function startCompleting() {
  // With a result on the board, it is the draft behind it that gets new ones.
  if (!inFamily()) family = [desk.draft];
  results = [];
  shown.abort();
  shown = new AbortController();
  for (const part of all("#results, #results-news")) part.replaceChildren();
  run(inFamily, complete);
}

function startThinning() {
  const { draft } = desk;
  const fields = { puzzle: draft.puzzle, keep: draft.locked, difficulty: find("#thin-level").value || null };
  run(
    () => desk.draft === draft,
    async (signal) => {
      const thin = Draft.of(await ask("thin", { ...fields, seed: newId() }, signal), draft.drawn.locks);
      signal.throwIfAborted();
      job = null; // or its own change would stop it
      desk.change(thin);
      const count = draft.clued.length - thin.clued.length;
      return count ? word("editor.thin.done", { count }) : word("editor.thin.none");
    },
  );
}

function showState() {
  const { key, locked, clued } = desk.draft;
  find("#results").hidden = !inFamily();
  all("#results button").forEach((choice, at) => (choice.ariaPressed = String(results[at].key === key)));
  enable(find("#lock-clues"), clued.some((room) => !locked.includes(room)));
  for (const needsLocks of all("#unlock, #clear-unlocked")) enable(needsLocks, locked.length > 0);
}

export function setUpFinishing() {
  onClick("#complete", startCompleting);
  onClick("#thin", startThinning);
  onClick("#stop", stop);
  onClick("#lock-clues", () => desk.change(desk.draft.withLocks([...desk.draft.locked, ...desk.draft.clued])));
  onClick("#unlock", () => desk.change(desk.draft.withLocks([])));
  onClick("#clear-unlocked", () => desk.change(desk.draft.lockedPart()));
  desk.on("change", () => {
    if (!job?.wanted()) stop();
    showState();
  });
}
