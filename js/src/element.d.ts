/// <reference lib="dom" />

// @ts-ignore Without React's types, the JSX form below is simply unused.
import type { DetailedHTMLProps, HTMLAttributes } from "react";
import type { Board, Cell, ErrorCode, Heyawake, Level, Marks, MarksLike, Puzzle, Rooms, Step, Symmetry } from "./index.js";

export type PuzzleEvent = CustomEvent<{ puzzle: Puzzle; marks: Marks; pencil: Cell[] }>;
export type HintEvent = CustomEvent<{ puzzle: Puzzle; marks: Marks; pencil: Cell[]; step: Step }>;
export type PuzzleErrorEvent = CustomEvent<{ code: ErrorCode | "unavailable"; message: string }>;

export type LookBack = ReturnType<Heyawake["replay"]> & {
  /** The pattern or technique of each hint that was taken. */
  hints: string[];
  /** Indices into `moves`: the marks that the player was shown or given. */
  given: number[];
};

interface OwnEvents {
  ready: PuzzleEvent;
  move: PuzzleEvent;
  solved: PuzzleEvent;
  hint: HintEvent;
  error: PuzzleErrorEvent;
}

export interface HeyawakePuzzleEventMap extends Omit<HTMLElementEventMap, "error">, OwnEvents {}

/** Each mirrors its attribute, and is `null` without it. A change opens another puzzle. */
interface Fields {
  width: number | null;
  height: number | null;
  difficulty: Level | null;
  score: readonly [number, number] | null;
  seed: string | null;
  clues: "thin" | "all" | null;
  rooms: Rooms | null;
  symmetry: Symmetry | null;
  variant: "heyawake" | "ayeheya" | null;
  require: readonly string[] | null;
  generator_version: number | null;
  /** Of a daily puzzle, as YYYY-MM-DD. */
  date: string | null;
}

type Position = (Board & { marks?: MarksLike | null }) | string | null;

export interface HeyawakePuzzle extends Fields {}

/** A playable board. Importing this module defines `<heyawake-puzzle>`. */
export class HeyawakePuzzle extends HTMLElement {
  /** The puzzle on show, once it is `ready`. */
  get puzzle(): Puzzle | null;
  /** Open a link, or a puzzle's object with any `marks` that it has. */
  set puzzle(puzzle: Position);
  /** The marks on the board, once it is `ready`. */
  get marks(): Marks | null;
  /** Other marks come as a move that Undo takes back, with no `move` event. `null` clears them. */
  set marks(marks: MarksLike | string | null);
  /** The cells whose marks are in pencil, once it is `ready`. Setting it turns just those to pencil. */
  pencil: Cell[] | null;
  readonly solved: boolean;
  /** Clear the board, as one move. */
  reset(): void;
  undo(): void;
  redo(): void;
  /** Show a whole step, after placing the one on show. Resolves to it, or to `null` if there is none. */
  hint(): Promise<Step | null>;
  /** As the Hint button: by degrees, and where the player last worked. */
  nudge(): void;
  /** Show the reason for a cell's mark. Resolves to it, or to `null` if none is shown. */
  why(cell: Cell): Promise<ReturnType<Heyawake["why"]> | null>;
  /** The replay of the moves since the puzzle opened. It rejects unless the puzzle has one solution. */
  lookBack(): Promise<LookBack | null>;
  /** Show a step of this puzzle and its `text`, until the marks change. `null` puts it away. */
  showStep(step: Step | null): void;
  addEventListener<Type extends keyof HeyawakePuzzleEventMap>(
    type: Type,
    listener: (this: HeyawakePuzzle, event: HeyawakePuzzleEventMap[Type]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(
    type: string,
    listener: EventListenerOrEventListenerObject,
    options?: boolean | AddEventListenerOptions,
  ): void;
  removeEventListener<Type extends keyof HeyawakePuzzleEventMap>(
    type: Type,
    listener: (this: HeyawakePuzzle, event: HeyawakePuzzleEventMap[Type]) => unknown,
    options?: boolean | EventListenerOptions,
  ): void;
  removeEventListener(
    type: string,
    listener: EventListenerOrEventListenerObject,
    options?: boolean | EventListenerOptions,
  ): void;
}

/** What JSX may also write for a field. */
interface Spellings {
  width: `${number}`;
  height: `${number}`;
  generator_version: `${number}`;
  seed: number;
  score: string;
  require: string;
}

/** What the tag takes in JSX. */
export type HeyawakePuzzleProps = {
  [Name in keyof Fields]?: Fields[Name] | (Name extends keyof Spellings ? Spellings[Name] : never);
} & {
  [Type in keyof OwnEvents as `on${Type}`]?: (event: OwnEvents[Type]) => void;
} & { hints?: "whole" | "degrees"; puzzle?: Position; marks?: MarksLike | string | null };

declare global {
  interface HTMLElementTagNameMap {
    "heyawake-puzzle": HeyawakePuzzle;
  }
}

// @ts-ignore As above.
declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "heyawake-puzzle": DetailedHTMLProps<HTMLAttributes<HeyawakePuzzle>, HeyawakePuzzle> & HeyawakePuzzleProps;
    }
  }
}
