import type { Board, Marks, Puzzle } from "./index.js";

type PuzzleEvent = CustomEvent<{ puzzle: Puzzle; marks: Marks }>;

/** A playable board. Importing this module defines `<heyawake-puzzle>`. */
export class HeyawakePuzzle extends HTMLElement {
  /** The puzzle on show, once it is `ready`. */
  get puzzle(): Puzzle | null;
  /** Open a link, or a puzzle's object with any `marks` that it has. */
  set puzzle(puzzle: Board | string | null);
  readonly marks: Marks | null;
  readonly solved: boolean;
  addEventListener(
    type: "ready" | "move" | "solved",
    listener: (event: PuzzleEvent) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(
    type: string,
    listener: EventListenerOrEventListenerObject,
    options?: boolean | AddEventListenerOptions,
  ): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "heyawake-puzzle": HeyawakePuzzle;
  }
}
