/** `[row, column]`, from 0. */
export type Cell = [number, number];
/** One string a row: `#` shaded, `.` dot, `-` blank. */
export type Marks = string[];
/** Rows of signs, or of 1 shaded, 0 dot and -1 blank. */
export type MarksLike = readonly (string | readonly (string | number)[])[];
export type Level = "easy" | "medium" | "hard" | "expert";
export type Rule = "count" | "adjacent" | "run" | "split" | "symmetry";
export type Variant = "heyawake" | "ayeheya";
export type Status = "none" | "unique" | "multiple" | "undecided";
export type Rooms = "rectangles" | "irregular";
export type Symmetry = "rotate" | "mirror";
export type ErrorCode = "bad_input" | "not_unique" | "no_such_puzzle" | "budget_exceeded" | "too_large";
export type Sentences = Readonly<Record<string, string>>;

/** A puzzle's board. A reply has more, and can be passed as it is. */
export interface Board {
  width: number;
  height: number;
  /** For each cell, its room's index into `clues`. */
  rooms: number[][];
  clues: (number | "?" | null)[];
  inner_walls?: [Cell, Cell][];
  /** Left out for Heyawake. */
  variant?: Variant;
}

export interface Puzzle extends Board {
  format: "heyawake";
  version: number;
  /** Left out only if a clue is too large for a link. */
  url?: string;
  marks?: Marks;
  level?: Level;
  seed?: string;
  generator_version?: number;
  options?: {
    difficulty: Level | null;
    clues: "thin" | "all";
    rooms: Rooms;
    symmetry: Symmetry | null;
    require: string[];
    score?: [number, number];
  };
}

/** A sentence as data: a key of `SENTENCES`, and what goes in its fields. */
export interface Phrase {
  key: string;
  fields: Record<string, Phrase | number>;
}

export interface Worded {
  /** One plain sentence. It counts rows and columns from 1. */
  text: string;
  phrase: Phrase;
}

export interface Step extends Worded {
  /** Later releases may add techniques and patterns. */
  technique: string;
  pattern: string | null;
  /** The rule that is broken, on the step that ends a chain. */
  rule: Rule | null;
  shaded: Cell[];
  dots: Cell[];
  because: Cell[];
  cut_off: Cell[];
  /** Indices into the puzzle's `clues`. */
  rooms: number[];
  ways: Cell[][];
  /** The ways that the step rules out; `cut_off` belongs to the first. */
  ruled_out: Cell[][];
  places: Cell[][];
  /** A trial's argument: the supposed mark, what follows, and the broken rule. */
  chain: Step[];
}

export interface Violation extends Worded {
  rule: Rule;
  cells: Cell[];
  /** With `implied`: the marks that make its blank cells white. */
  because: Cell[];
}

export interface Report {
  solved: boolean;
  violations: Violation[];
  rooms: ("open" | "done" | "broken")[];
}

/** It is worded if an Ayeheya has no solution because of a room's shape. */
export interface Result extends Partial<Worded> {
  status: Status;
  solution: Marks | null;
  other: Marks | null;
  nodes: number;
}

export interface Explanation extends Worded {
  solved: boolean;
  status: Status;
  marks: Marks;
  steps: Step[];
}

export interface Reason extends Explanation {
  /** The marks that it does not start from: the cell's own, and wrong ones. */
  set_aside: Cell[];
}

export type Sign = "#" | "." | "-";

export interface Move {
  cell: Cell;
  mark: Sign;
  wrong: boolean;
  /** Why the cell has its right mark, from the right marks made before; a `-` has none. */
  steps: Step[];
}

/** A move is named by its index in `moves`. */
export interface Replay {
  moves: Move[];
  techniques: Record<string, number>;
  patterns: Record<string, number>;
  hardest: number | null;
  first_mistake: number | null;
  /** Right marks that no short reason gives. */
  leaps: number[];
  /** Marks that take a trial, made while a simple step was open nearby. */
  early_trials: number[];
  /** The patterns that would have prevented a wrong mark. */
  missed: string[];
}

export interface Grade {
  level: Level;
  score: number;
  /** Steps by technique. */
  counts: Record<string, number>;
}

export interface Review {
  status: Status;
  /** If unique: each room whose clue could go, alone, and leave it unique. */
  needless: number[];
  grade: Grade | null;
  openings: Step[];
  hardest: Step | null;
  /** If there are several solutions: the cells on which they differ. */
  ambiguous: Cell[];
  /** Then too: each `[room, clue]` that would make it unique. */
  fixes: [number, number][];
  /** If there is no solution: rooms whose clues cannot hold together. */
  conflict: number[];
  /** Or, in Ayeheya, the rooms that are not symmetric. */
  asymmetric: number[];
  exhaustive: boolean;
  all_white: boolean;
}

/** A field that is `null` counts as left out. `timeout` is in seconds, and 10 by default. */
export type Optional<T> = { [Name in keyof T]?: T[Name] | null } & {
  timeout?: number | null;
  /** For the reply's sentences, and for a refusal. `loadLanguage` must have loaded it. */
  language?: string | null;
};

/** A puzzle's object, its JSON, or a puzz.link link. */
export type About = { puzzle: Board | string };

export interface Aims {
  difficulty: Level;
  score: readonly [number, number];
  seed: string | number | bigint;
  rooms: Rooms;
  symmetry: Symmetry;
  generator_version: number;
}

/** Each method answers at once, on the calling thread, or throws a `HeyawakeError`. */
export interface Heyawake {
  /** A new puzzle with one solution. The same seed makes it again, here and in Python. */
  generate(
    fields: { width: number } & Optional<
      Aims & { height: number; clues: "thin" | "all"; require: readonly string[]; variant: Variant }
    >,
  ): Puzzle;
  /** The puzzle of a `date`, written as YYYY-MM-DD; today's by default. */
  daily(fields?: Optional<{ date: string }>): Puzzle;
  parse(fields: About & Optional<object>): Puzzle;
  convert(fields: About & { format: "url" | "json" } & Optional<{ marks: MarksLike }>): { text: string };
  /** If a budget runs out, the status is `undecided`. */
  solve(fields: About & Optional<{ marks: MarksLike; max_nodes: number }>): Result;
  check(fields: About & { marks: MarksLike } & Optional<{ implied: boolean }>): Report;
  /** The step is `null` once the puzzle is solved. With `near`, it is the one that a person there would see next. */
  hint(fields: About & Optional<{ marks: MarksLike; near: Readonly<Cell> }>): { step: Step | null };
  /** Just the steps that a cell's mark rests on. */
  why(fields: About & { cell: Readonly<Cell> } & Optional<{ marks: MarksLike }>): Reason;
  replay(fields: About & { moves: readonly (readonly [Readonly<Cell>, Sign])[] } & Optional<object>): Replay;
  /** The marks that all solutions share, or `null` if there is none. */
  forced(fields: About & Optional<{ marks: MarksLike }>): { marks: Marks | null };
  explain(fields: About & Optional<{ marks: MarksLike; level: Level }>): Explanation;
  grade(fields: About & Optional<object>): Grade;
  /** A unique puzzle that keeps every wall and clue of a draft. The rooms in `keep` are not cut. */
  complete(fields: About & Optional<Aims & { add_walls: boolean; keep: readonly number[] }>): Puzzle;
  /** The puzzle without the clues that it can spare, but for those of the rooms in `keep`. */
  thin(
    fields: About & Optional<Pick<Aims, "difficulty" | "seed" | "generator_version"> & { keep: readonly number[] }>,
  ): Puzzle;
  review(fields: About & Optional<object>): Review;
  translate: typeof translate;
}

export class HeyawakeError extends Error {
  code: ErrorCode;
}

/** Start an engine. */
export function load(options?: {
  /** Where `engine.wasm` is, as a string or a `URL`; or its bytes, or its `WebAssembly.Module`. */
  wasm?: string | object; // those types' names would need the DOM's library
}): Promise<Heyawake>;

/** A step's, violation's or explanation's `text`, in a loaded language or from a table. Missing entries stay English. */
export function translate(value: { phrase: Phrase }, sentences: Sentences | string): string;

export const LANGUAGES: readonly string[];
/** Fetch a language, such as `"ja"` or `"de-AT"`, for `translate` and for every engine on this thread. */
export function loadLanguage(tag: string): Promise<void>;

export const SENTENCES: Sentences;
/** In solvers' notation, where r3c4 is row 3, column 4. */
export const SHORT_SENTENCES: Sentences;
