// @ts-check
// After each change the engine checks the marks. Nothing here knows a rule.

/** @import { Game } from "./game.js" */
/**
 * @typedef {object} Report
 * @property {boolean} solved
 * @property {string[]} rooms
 * @property {{rule: string, cells: [number, number][], text: string}[]} violations
 * @typedef {(route: string, fields: object) => Promise<any>} Ask
 */

const SLOW = 700; // milliseconds after which a check no longer holds the next one back

/** @param {Game} game */
export const checkOf = (game) => ({ puzzle: game.text, marks: game.rows(), implied: true });

/** Fires "report" when `report` changes. It is null while the engine is slow or away. */
export class Referee extends EventTarget {
  /** @type {Report | null} */
  report = null;
  /**
   * The revision of the marks that are on their way.
   * @type {number | null}
   */
  #sent = null;
  #game;
  #ask;
  #signal;

  /** @param {Game} game @param {Ask} ask @param {AbortSignal} signal */
  constructor(game, ask, signal) {
    super();
    this.#game = game;
    this.#ask = ask;
    this.#signal = signal;
    game.addEventListener("change", () => this.refresh(), { signal });
  }

  // One request at a time: a fast drag sends its first and last marks, not all those between.
  async refresh() {
    if (this.#sent !== null || this.#signal.aborted) return;
    const revision = (this.#sent = this.#game.revision);
    const timer = setTimeout(() => this.#hear(revision, null, true), SLOW);
    const report = await this.#ask("check", checkOf(this.#game)).catch(() => null);
    clearTimeout(timer);
    this.#hear(revision, report, false);
  }

  /** @param {number} revision @param {Report | null} report @param {boolean} pending */
  #hear(revision, report, pending) {
    if (this.#signal.aborted) return;
    const current = revision === this.#game.revision;
    if (current || pending) {
      this.report = report;
      this.dispatchEvent(new CustomEvent("report", { detail: { pending } }));
    }
    if (this.#sent !== revision) return;
    this.#sent = null;
    if (!current) this.refresh();
  }
}
