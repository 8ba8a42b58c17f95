// @ts-check
// <heyawake-puzzle>: a playable board. The build joins the game's own modules, here page/, into one.

import { languageAt, watchLanguage } from "./element-language.js";
import { attributeOf, boardOf, isStepOn, objectOf, rowsOf } from "./element-values.js";
import { ask as askEngine } from "./lanes.js";
import { loadLanguage, loaded } from "./languages.js";
import { highlightOf } from "./page/chain.js";
import { check } from "./page/checking.js";
import { Coach } from "./page/coach.js";
import { html } from "./page/dom.js";
import { FIELDS, fieldsOf } from "./page/fields.js";
import { Game, IN_PENCIL } from "./page/game.js";
import { readJournal, replayOf } from "./page/journal.js";
import { Panel } from "./page/panel.js";
import { Table } from "./page/table.js";
import { Words } from "./page/words.js";
import STYLES from "./styles.js";

const ATTRIBUTES = [...FIELDS, "marks"];

// Where words are long, a line breaks between these groups.
const TOOLS = [["shade", "dot", "pencil"], ["undo", "redo"], ["hint", "why", "check", "zoom-out", "zoom-in"]];

/** @param {Words} words */
const labels = ({ word }) => ({
  shade: word("tool.shade"),
  dot: word("tool.dot"),
  pencil: word("tool.pencil"),
  undo: word("tool.undo"),
  redo: word("tool.redo"),
  hint: word("tool.hint"),
  why: word("tool.why"),
  check: word("button.check"),
  "zoom-out": word("tool.zoom_out"),
  "zoom-in": word("tool.zoom_in"),
});

/** @param {Record<string, any>} fields @param {typeof askEngine} ask @param {AbortSignal} signal */
function puzzleFor({ puzzle, date, ...options }, ask, signal) {
  if (puzzle !== undefined) return ask("parse", { puzzle });
  if (date !== undefined || !Object.keys(options).length) return ask("daily", { date });
  return ask("generate", { width: 6, ...options, timeout: Infinity }, signal);
}

/** @param {string} name */
function tool(name) {
  // A page that hides Hint wants no answers from Why? either.
  const part = name === "why" ? "button hint why" : `button ${name}`;
  const element = html("button", { type: "button", part, "data-tool": name }, name === "zoom-in" ? "+" : "−");
  element.hidden = name.startsWith("zoom");
  return element;
}

// A page that is rendered on a server imports this too, with no DOM.
const Base = /** @type {typeof HTMLElement} */ (globalThis.HTMLElement ?? Object);

export class HeyawakePuzzle extends Base {
  static observedAttributes = ATTRIBUTES;

  // Each attribute is a property too. `puzzle` and `marks` read as what is on the board.
  static {
    for (const name of ATTRIBUTES) {
      /** @this {HeyawakePuzzle} */
      const get = function () {
        if (name === "puzzle") return this.#game?.puzzle ?? null;
        if (name === "marks") return this.#game?.rows() ?? null;
        return this.#fields()[name] ?? null;
      };
      /** @this {HeyawakePuzzle} @param {unknown} value */
      const set = function (value) {
        if (value !== null && value !== undefined) this.setAttribute(name, attributeOf(name, value));
        else if (this.hasAttribute(name)) this.removeAttribute(name);
        else if (name === "marks") this.#setMarks(null);
      };
      Object.defineProperty(this.prototype, name, { get, set, configurable: true });
    }
  }

  /** @type {Game | null} */
  #game = null;
  /** @type {Table | null} */
  #table = null;
  /** @type {AbortController | null} */
  #opening = null;
  /** @type {AbortController | null} */
  #watching = null;
  #words = new Words();
  /** @type {typeof askEngine} */
  #ask = (route, fields, signal) => askEngine(route, { ...fields, language: this.#words.language }, signal);
  #solved = false;
  #begun = false; // whether it has been in a page
  #settled = ""; // the marks after the last whole move
  #marksAreNew = false; // whether the attribute is meant for the next puzzle, and not left from the last
  #justSet = new Set(); // the attributes that were set together, as by one render
  #quiet = false; // while it changes itself
  #frame = html("div", { class: "board", part: "board" });
  #rule = html("p", { class: "rule", part: "rule", hidden: "" });
  #panel;
  #coach;
  #check;
  #root;

  constructor() {
    super();
    const rows = TOOLS.map((row) => html("div", {}, ...row.map(tool)));
    const words = html("div", { class: "prose" }, html("div", { role: "status" }));
    const note = html("div", { class: "note", part: "note" }, words, html("div", { class: "actions", "data-keeps-keys": "" }));
    const solved = () => this.#say(this.#words.word("element.solved"));
    this.#panel = new Panel(note, { ask: this.#ask, words: this.#words, heading: "b" });
    this.#coach = new Coach(this.#panel, { solved, hinted: (step) => this.#tell("hint", { step }) });
    this.#root = html("div", { class: "root" }, this.#rule, this.#frame, html("div", { class: "tools", part: "tools" }, ...rows), note);
    this.#check = () => check(this.#panel, solved);
    const asks = { hint: () => this.nudge(), why: () => this.#coach.askWhich(), check: this.#check };
    for (const [name, action] of Object.entries(asks)) {
      this.#root.querySelector(`[data-tool=${name}]`).addEventListener("click", () => this.#table && action());
    }
    this.#words.always(() => this.#label());
    // Not a <style>, which a page's content security policy may refuse.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(STYLES);
    const shadow = this.attachShadow({ mode: "open" });
    shadow.adoptedStyleSheets = [sheet];
    shadow.append(this.#root);
  }

  get solved() {
    return this.#solved;
  }

  reset() {
    if (this.#game?.reset()) this.#solved = false;
  }

  undo() {
    this.#table?.undo();
  }

  redo() {
    this.#table?.redo();
  }

  get pencil() {
    const game = this.#game;
    return game && [...game.pencilled].map((cell) => game.layout.place(cell));
  }

  set pencil(places) {
    const game = this.#game;
    if (!game) return;
    const cells = game.layout.cells((places ?? []).filter((at) => game.layout.holds(at)));
    const signs = cells.map((cell) => [cell, IN_PENCIL[game.marks[cell]]]);
    const others = [...game.pencilled].filter((cell) => !cells.includes(cell)).map((cell) => [cell, game.marks[cell]]);
    this.#quietly(() => game.play([...others, ...signs]));
  }

  // The whole step, wherever it lies. Asking again while it shows places it first.
  async hint() {
    return (this.#table && (await this.#coach.hint(true, false))) ?? null;
  }

  nudge() {
    if (this.#table) this.#coach.hint(this.getAttribute("hints") === "whole");
  }

  /** @param {[number, number]} place */
  async why(place) {
    const layout = this.#table?.game.layout;
    if (layout && !layout.holds(place)) throw new TypeError("why needs a cell of the puzzle on show");
    return (layout && (await this.#coach.why(layout.cell(place)))) ?? null;
  }

  async lookBack() {
    if (!this.#game) return null;
    const { layout, journal } = this.#game;
    const { moves, hints } = readJournal(journal.text, layout.area);
    const replay = await this.#ask("replay", replayOf(this.#game, moves));
    return { ...replay, hints, given: [...moves.keys()].filter((at) => moves[at].given) };
  }

  /** @param {any} step */
  showStep(step) {
    const game = this.#table?.game;
    if (!game) return;
    if (!step) return this.#panel.clear();
    if (!isStepOn(step, game.layout)) throw new TypeError("showStep needs a step of the puzzle on show");
    this.#panel.show({ text: step.text, highlight: highlightOf(step, game) });
  }

  connectedCallback() {
    // What was set before this class was defined hides the setters.
    for (const [name, value] of Object.entries(this)) {
      if (!ATTRIBUTES.includes(name)) continue;
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    this.#begun = true;
    this.#watching?.abort();
    this.#watching = new AbortController();
    watchLanguage(this, () => this.#speak(), this.#watching.signal);
    this.#speak();
    if (this.#game) this.#show(this.#game);
    else this.#open();
  }

  disconnectedCallback() {
    this.#watching?.abort();
    this.#close();
  }

  /** @param {string} name @param {string | null} before @param {string | null} after */
  attributeChangedCallback(name, before, after) {
    if (this.#quiet) return;
    this.#justSet.add(name);
    queueMicrotask(() => this.#justSet.clear());
    if (name === "marks") return this.#setMarks(after);
    if (name === "puzzle" && after !== null && this.#takesAgain(after, before)) return;
    // What is set later says which puzzle it is. Among what is set together, `puzzle` and `date` outrank the rest.
    const ranks = name === "puzzle" ? [] : name === "date" ? ["puzzle"] : ["puzzle", "date"];
    const higher = ranks.filter((one) => this.hasAttribute(one));
    if (after === null && higher.length) return;
    const outranking = this.#begun ? higher.filter((one) => !this.#justSet.has(one)) : [];
    if (before === after && !outranking.length && (this.#game || name !== "puzzle")) return;
    this.#quietly(() => outranking.forEach((one) => this.removeAttribute(one)));
    this.#close();
    if (this.#begun && !this.#justSet.has("marks")) this.#marksAreNew = false;
    this.#game = null;
    this.#solved = false;
    if (this.isConnected) this.#open();
  }

  #close() {
    this.#opening?.abort();
    this.#table?.close();
    this.#table = null;
    this.#panel.serve(null);
  }

  // If the language does not load, it keeps the one that it has.
  async #speak() {
    const language = languageAt(this);
    if (!loaded.has(language)) {
      this.#root.classList.toggle("unworded", !this.#game);
      await loadLanguage(language).catch(() => null);
    }
    if (language !== languageAt(this)) return;
    if (loaded.has(language)) this.#words.use(language, loaded.get(language));
    this.#root.classList.remove("unworded");
  }

  #label() {
    this.#root.lang = this.#words.language;
    this.#rule.textContent = this.#words.word("rules.ayeheya");
    for (const [name, label] of Object.entries(labels(this.#words))) {
      this.#root.querySelector(`[data-tool=${name}]`)[name.startsWith("zoom") ? "ariaLabel" : "textContent"] = label;
    }
  }

  #fields() {
    return /** @type {Record<string, any>} */ (fieldsOf([...this.attributes].map(({ name, value }) => [name, value])));
  }

  /** @param {() => unknown} change */
  #quietly(change) {
    this.#quiet = true;
    change();
    this.#quiet = false;
  }

  /**
   * The puzzle on show stays open when it is set again, and only its marks change.
   * @param {string} text
   * @param {string | null} before
   */
  #takesAgain(text, before) {
    const game = this.#game;
    const object = objectOf(text);
    if (!game || !(text === before || text === game.puzzle.url || boardOf(object) === boardOf(game.puzzle))) {
      return false;
    }
    // A framework may set an equal object at each render, and the marks apart from it.
    if (this.#marksAreNew || (object && (!object.marks || text === before) && this.hasAttribute("marks"))) return true;
    const marks = object ? object.marks : text === game.puzzle.url ? null : game.puzzle.marks;
    const rows = rowsOf(marks ? attributeOf("marks", marks) : null, game.layout);
    if (!rows) return false; // the engine reads them, or says what is wrong
    this.#quietly(() => this.removeAttribute("marks"));
    if (this.#place(game, rows)) queueMicrotask(() => game === this.#game && this.#tell("ready"));
    return true;
  }

  /** @param {string | null} text */
  #setMarks(text) {
    this.#marksAreNew = true;
    const game = this.#game;
    if (!game) return;
    const rows = rowsOf(text, game.layout);
    if (rows) this.#place(game, rows);
    // They may be for a puzzle that is set along with them.
    queueMicrotask(() => {
      if (game !== this.#game) return;
      this.#marksAreNew = false;
      if (!rows) this.#refuseMarks(game);
    });
  }

  /**
   * As a move that Undo takes back, but fires no event. Returns whether they were other marks: those
   * that an app only feeds back leave Undo, a hint and a drag as they are.
   * @param {Game} game
   * @param {string[]} rows
   */
  #place(game, rows) {
    if (String(rows) === this.#settled) return false;
    this.#solved = false;
    this.#quietly(() => game.fill(rows));
    return true;
  }

  /** @param {Game} game */
  #refuseMarks({ layout: { width, height } }) {
    this.#fail({ code: "bad_input", message: this.#words.word("element.marks", { width, height }) });
  }

  /** @param {{code: string, message: string}} error */
  #fail({ code, message }) {
    this.#say(this.#words.sentence(message));
    this.dispatchEvent(new CustomEvent("error", { detail: { code, message } }));
  }

  async #open() {
    this.#opening?.abort();
    const { signal } = (this.#opening = new AbortController());
    this.#frame.replaceChildren();
    await this.#speak(); // attributes that are set together also open just one puzzle
    if (signal.aborted) return;
    this.#say(this.#words.word("element.waiting"));
    try {
      const puzzle = await puzzleFor(this.#fields(), this.#ask, signal);
      if (!signal.aborted) this.#begin(new Game(puzzle, this.#words));
    } catch (error) {
      if (!signal.aborted) this.#fail(/** @type {any} */ (error));
    }
  }

  /** @param {Game} game */
  #begin(game) {
    if (!this.#marksAreNew) this.#quietly(() => this.removeAttribute("marks"));
    this.#marksAreNew = false;
    const given = this.getAttribute("marks");
    const marks = given === null ? game.puzzle.marks : rowsOf(given, game.layout);
    if (marks) game.restore({ marks, undo: [], redo: [] });
    this.#game = game;
    this.#settled = String(game.rows());
    game.addEventListener("move", () => {
      this.#settled = String(game.rows());
      if (!this.#quiet) this.#tell("move");
    });
    this.#show(game);
    if (marks === null) this.#refuseMarks(game);
    this.#tell("ready");
  }

  /** @param {Game} game */
  #show(game) {
    const { width, height } = game.layout;
    this.#frame.style.setProperty("--shape", String(Math.min(Math.max(width / height, 0.8), 1.6)));
    this.#table?.close();
    this.#rule.hidden = !game.layout.hasTwins;
    const keys = { h: () => this.nudge(), w: () => this.#coach.why(table.cursor.cell), c: this.#check };
    /** @type {Table} */
    const table = (this.#table = new Table(this.#root, game, { ask: this.#ask, keys }));
    this.#panel.serve(table);
    table.referee.addEventListener("report", () => {
      const { report } = table.referee;
      if (!report) return;
      const newly = report.solved && !this.#solved;
      this.#solved = report.solved;
      if (report.solved) this.#say(this.#words.word("element.solved"));
      if (newly) this.#tell("solved");
    });
  }

  /** @param {string} text */
  #say(text) {
    if (text !== this.#panel.note.text) this.#panel.show({ text });
  }

  /** @param {string} name */
  #tell(name, more = {}) {
    const detail = { puzzle: this.#game?.puzzle, marks: this.#game?.rows(), pencil: this.pencil, ...more };
    this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
  }
}

if (globalThis.customElements && !customElements.get("heyawake-puzzle")) {
  customElements.define("heyawake-puzzle", HeyawakePuzzle);
}
