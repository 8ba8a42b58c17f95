// @ts-check
// The time taken over a game.

const LONGEST_THOUGHT = 300; // seconds: after that with no move, the player has left

export class Clock {
  /** @type {number | null} */
  #since = null;

  /** @param {number} seconds */
  constructor(seconds) {
    this.seconds = seconds;
  }

  /**
   * Count the time since the last call, and go on counting or not.
   * @param {boolean} running
   */
  tick(running) {
    const now = performance.now();
    if (this.#since !== null) this.seconds += Math.min((now - this.#since) / 1000, LONGEST_THOUGHT);
    this.#since = running ? now : null;
    return Math.round(this.seconds);
  }
}

/**
 * As 4:05, or 1:04:05.
 * @param {number} seconds
 */
export function duration(seconds) {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const parts = [...(hours ? [hours] : []), minutes, Math.floor(seconds % 60)];
  return parts.map((part, at) => String(part).padStart(at ? 2 : 1, "0")).join(":");
}
