// @ts-check
// Hint and Why?. Their marks are shown on the board, but not placed until the player says so.

import { highlightOf, moveOf } from "./chain.js";
import { button } from "./dom.js";
import { BLANK } from "./game.js";
import { pagesOf, positionOf, reasonOf, showPaged, spokenOf } from "./pages.js";

/** @import { Game } from "./game.js" */
/** @import { Pairs, Step } from "./pages.js" */
/** @import { Panel } from "./panel.js" */
/** @import { Table } from "./table.js" */
/**
 * @typedef {object} Host
 * @property {() => void} solved says that no hint is needed
 * @property {(name: string) => string | Node} [term] a technique's or a pattern's title
 * @property {(step: Step) => void} [hinted]
 */

const MOST_UNASKED = 8; // steps of a reason; more would spoil the puzzle without a warning

/**
 * The cells in which to look for a step, in reading order. They must not single out its marks.
 * @param {Step} step
 * @param {Game} game
 * @returns {number[]}
 */
function areaOf(step, game) {
  const { layout } = game;
  const { room, because } = highlightOf(step, game);
  const marked = moveOf(step, layout).map(([cell]) => cell);
  const cells = new Set([...marked, ...room, ...(step.chain.length && room.length ? [] : because)]);
  const all = [...game.marks.keys()];
  if (step.technique === "mistake" || cells.size < 3) {
    const rooms = new Set(marked.map((cell) => layout.roomOf[cell]));
    return all.filter((cell) => rooms.has(layout.roomOf[cell]));
  }
  if (!step.chain.length) return all.filter((cell) => cells.has(cell));
  const box = [0, 1].map((axis) => [...cells].map((cell) => layout.place(cell)[axis]).sort((one, other) => one - other));
  return all.filter((cell) => layout.place(cell).every((at, axis) => at >= box[axis][0] && at <= box[axis][cells.size - 1]));
}

export class Coach {
  #panel;
  #host;
  #word;

  /** @param {Panel} panel @param {Host} host */
  constructor(panel, host) {
    this.#panel = panel;
    this.#host = host;
    this.#word = panel.words.word;
  }

  get #table() {
    return /** @type {Table} */ (this.#panel.table);
  }

  /**
   * Asking again says more of the hint on show, or places its marks and gets the next.
   * @param {boolean} whole whether to show the step at once
   * @param {boolean} [near] whether it is to be where the player last worked
   */
  hint(whole, near = true) {
    const { onward, place } = this.#panel.note;
    if (onward && !whole) return onward();
    place?.();
    const { game } = this.#table;
    const [cell] = game.past.at(-1)?.at(-1) ?? [];
    // A lesson is made so that the plain order of hints meets its pattern.
    const follows = near && cell !== undefined && !game.past.at(-1)[0][3] && !game.puzzle.options?.require?.length;
    const fields = { marks: game.rows(), near: follows ? game.layout.place(cell) : undefined };
    return this.#panel.ask("hint", fields, this.#word("hint.failed"), ({ step }) => {
      if (!step) return this.#host.solved();
      const marks = moveOf(step, game.layout).length > 0;
      if (marks) game.journal.asked(step.pattern ?? step.technique);
      if (marks && !whole) this.#pointTo(step, step.technique === "mistake");
      else this.#showStep(step);
      this.#host.hinted?.(step);
      return step;
    });
  }

  // The Why? button: the next tap asks about its cell.
  askWhich() {
    if (this.#table.picking) this.#panel.dismiss();
    else this.#pick(this.#word("why.pick"), this.#panel.note.highlight);
  }

  /** @param {number} cell @param {() => void} [back] */
  why(cell, back) {
    const { game } = this.#table;
    const fields = { marks: game.rows(), cell: game.layout.place(cell) };
    return this.#panel.ask("why", fields, this.#word("why.failed"), (reply) => {
      const count = reply.steps.length;
      const note = { title: this.#word("tool.why"), highlight: { because: [cell] } };
      const show = () => this.#showReason(reply, cell, back);
      if (!count) this.#panel.show({ ...note, text: reply.text });
      else if (count <= MOST_UNASKED) show();
      else {
        const next = button(this.#word("hint.show"), show, { id: "next" });
        this.#panel.show({ ...note, tone: "hint", text: this.#word("why.far", { count }), actions: [null, next, null] });
      }
      return reply;
    });
  }

  /** @param {any} reply @param {number} cell @param {() => void} [back] */
  #showReason({ steps, set_aside }, cell, back) {
    const { game } = this.#table;
    const aside = game.layout.cells(set_aside);
    const position = positionOf(game, aside, aside.filter((other) => other !== cell));
    const { pages, text, proposed, highlight, name } = reasonOf(steps, position, cell);
    const news = game.marks[cell] !== proposed[0][1];
    const wrong = news && game.marks[cell] !== BLANK;
    game.journal.asked("why");
    game.journal.give([...highlight.supposed, ...(news ? proposed : [])]);
    showPaged(this.#panel, pages, {
      tone: wrong ? "wrong" : "hint",
      title: this.#term(name),
      text: wrong ? this.#word("why.wrong", { reason: text }) : text,
      spoken: spokenOf(proposed, game.layout),
      highlight,
      actions: [
        back && button(this.#word("hint.back"), back, { id: "back" }),
        news ? this.#placer(this.#word("hint.place", { count: 1 }), proposed) : null,
      ],
    });
  }

  /** @param {string} name */
  #term(name) {
    return this.#host.term?.(name) ?? this.#word(`technique.${name}.title`);
  }

  /** @param {string} label @param {Pairs} move */
  #placer(label, move) {
    const place = () => placer.ariaDisabled === "true" || this.#table.place(move);
    const placer = button(label, place, { id: "place", class: "primary" });
    return placer;
  }

  /** @param {string} text @param {object} [highlight] @param {() => void} [back] */
  #pick(text, highlight, back) {
    const pick = (/** @type {number} */ cell) => this.why(cell, back);
    const actions = [button(this.#word("hint.back"), back ?? (() => this.#panel.dismiss()), { id: "back" })];
    this.#table.frame.focus({ preventScroll: true });
    this.#panel.show({ tone: "hint", title: this.#word("tool.why"), text, highlight, pick, actions, still: true });
  }

  /**
   * Only where a step lies, and then its name.
   * @param {Step} step
   * @param {boolean} named
   */
  #pointTo(step, named) {
    const { game } = this.#table;
    const { layout } = game;
    const mistake = step.technique === "mistake";
    const name = step.pattern ?? step.technique;
    const wanted = new Map(moveOf(step, layout));
    const area = areaOf(step, game);
    const cell = layout.name(area[0]);
    const where = mistake ? this.#word("hint.where.mistake", { cell }) : this.#word("hint.where.text", { cell });
    const before = [...game.marks];
    const onward = () => (named ? this.#showStep(step) : this.#pointTo(step, true));
    const next = button(named ? this.#word("hint.show") : this.#word("hint.name"), onward, { id: "next" });
    this.#panel.show({
      tone: mistake ? "wrong" : "hint",
      title: named ? this.#term(name) : this.#word("hint.where.title"),
      text: named && !mistake ? this.#word(`technique.${name}.help`) : where,
      highlight: { because: area },
      actions: [null, next, null],
      onward,
      // It stays while the player works there, until the step is found.
      outlasts: () =>
        game.marks.every(
          (mark, at) => mark === before[at] || (before[at] === BLANK && !wanted.has(at) && area.includes(at)),
        ),
    });
  }

  /** @param {Step} step */
  #showStep(step) {
    const table = this.#table;
    const { game } = table;
    const { layout } = game;
    const mistake = step.technique === "mistake";
    /** @type {Pairs} */
    const move = moveOf(step, layout);
    const [before, wanted] = [[...game.marks], new Map(move)];
    // A mistake's reason starts from the right marks.
    const { pages } = pagesOf([step], positionOf(game, mistake ? [...wanted.keys()] : []));
    const left = () => move.filter(([cell, mark]) => game.marks[cell] !== mark);

    // The hint stays while the player copies it by hand.
    const outlasts = () => {
      const lasts = game.marks.every((mark, at) => mark === before[at] || mark === wanted.get(at)) && left().length > 0;
      if (lasts && mistake) show(true);
      else if (lasts) table.board.highlight(highlightOf(step, game));
      return lasts;
    };

    const show = (still = false) => {
      const count = left().length;
      const shrunk = mistake && count < move.length; // its sentence no longer holds
      // Nor does one that takes the other wrong marks as gone.
      const several = mistake && count > 1 && pages.length > 0;
      const highlight = shrunk || several ? { wrong: left().map(([cell]) => cell) } : highlightOf(step, game);
      const text = shrunk ? this.#word("hint.left", { count }) : several ? this.#word("hint.wrong", { count }) : step.text;
      const label = mistake ? this.#word("hint.clear", { count }) : this.#word("hint.place", { count });
      // A trial's chain argues just one of its cells.
      const pick = () => this.#pick(this.#word("hint.pick.text"), highlightOf(step, game), show);
      const picker = !mistake && step.chain.length && count > 1 ? button(this.#word("hint.pick"), pick, { id: "pick" }) : null;
      // A mistake that no one trial refutes still has a reason, of several steps.
      const unargued = mistake && (shrunk || !pages.length);
      const asker = unargued ? button(this.#word("tool.why"), () => this.why(left()[0][0], show), { id: "reason" }) : null;
      showPaged(this.#panel, shrunk ? [] : pages, {
        tone: mistake ? "wrong" : "hint",
        title: this.#term(step.pattern ?? step.technique),
        text,
        spoken: spokenOf(left(), layout),
        highlight,
        actions: [picker ?? asker, count ? this.#placer(label, move) : null],
        place: () => table.place(move),
        outlasts,
        still: still === true,
      });
    };

    game.journal.give(move);
    show();
    if (move.length) table.cursor.moveTo(move[0][0], false);
  }
}
