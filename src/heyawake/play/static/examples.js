// @ts-check
// Help's picture of each technique and pattern: the engine's own step, on a small puzzle.

import { ask } from "./api.js";
import { Board } from "./board.js";
import { highlightOf, marksOf } from "./chain.js";
import { html } from "./dom.js";
import { BLANK, SHADED } from "./game.js";
import { Layout } from "./layout.js";
import { positionOf, waysOf } from "./pages.js";
import { whenSeen } from "./sight.js";
import { word } from "./words.js";

/** @import { Pairs, Position, Step } from "./pages.js" */

/**
 * The puzzles of docs/techniques.md. Each shows the first step of that name.
 * @type {Record<string, string>}
 */
const LINKS = {
  zero: "heyawake/5/5/pj6c0nfg1g200g21",
  neighbour: "heyawake/5/5/cpj634r4211h111",
  quota: "heyawake/5/5/69ao3v0v001g220g1",
  one_cell_gap: "heyawake/5/5/pj6c0nfgh200g2g",
  room_agree: "heyawake/5/5/24pi0us3221g2g",
  room_exit: "heyawake/5/5/08ghv3v12i3h",
  full_strip: "heyawake/5/5/00h20v0s1222",
  full_square: "heyawake/6/6/pp99980fm00f1g11g52g",
  corner_two: "heyawake/5/5/00240vv0h22",
  edge_three: "heyawake/5/5/j64c0f0f13g2h",
  corner_four: "heyawake/5/5/00h20v301411",
  crowded_edge: "heyawake/5/5/0h36v070g32g0",
  split: "heyawake/5/5/j5vv1up2m1h1",
  room_split: "heyawake/6/6/3222371go07s701g20g10",
  long_gap: "heyawake/5/5/pih37vsvi0g111h1",
  room_shadow: "heyawake/5/6/376dqgfg703010h2g",
  trial: "heyawake/5/5/000b000v7g1g0",
  checkerboard: "heyawake/5/5/00tr0vt03g1h2g",
  checkerboard_pair: "heyawake/6/6/dd55aa0fg3u0h213h01",
  cornered_room: "heyawake/5/5/pj7v0nfi1i1l",
  linked_rooms: "heyawake/5/5/4an63sfoh21h11g",
  crowded_neighbour: "heyawake/6/6/ba22201v7s1v111001321",
  diagonal_chain: "heyawake/5/5/49j40vo4g2h20",
  pinched_gap: "heyawake/5/5/tres87on1h111j0",
  shared_gap: "heyawake/5/5/neta0hf0121g0g11",
  parallel_gaps: "heyawake/5/5/tpj60r4rg0g1k",
  closing_gaps: "heyawake/5/5/hjetf780h1g1g1",
  gap_count: "heyawake/5/5/048g6oe23",
  penalty: "heyawake/5/5/000000009",
  deep_trial: "heyawake/5/5/rn1087vvo",
  twin: "ayeheya/5/5/56cpv0e0l",
  touching_twins: "ayeheya/5/5/01240v07g2g2",
  centre: "ayeheya/5/5/akpj0u00h3h",
  twin_split: "ayeheya/5/5/alcp0ougm",
};

/** @param {Position} position @param {object} highlight @param {string} [caption] */
function figure({ layout, marks }, highlight, caption) {
  const board = new Board(layout);
  board.showMarks(marks);
  board.highlight(highlight);
  return html("figure", {}, board.element, html("figcaption", {}, caption ?? ""));
}

/**
 * What goes wrong otherwise: a trial played out, or a way that is ruled out.
 * @param {string} puzzle
 * @param {Step} step
 * @param {Position} position
 */
async function refutation(puzzle, step, position) {
  /** @type {(places: unknown[]) => Pairs} */
  const shaded = (places) => position.layout.cells(places).map((cell) => [cell, SHADED]);
  if (step.chain.length) {
    const last = step.chain.at(-1);
    /** @type {Pairs} */
    const [first, ...rest] = step.chain.flatMap((/** @type {Step} */ link) => marksOf(link, position.layout));
    const way = last.cut_off.length ? shaded(last.ruled_out[0] ?? []) : [];
    const highlight = { ...highlightOf(last, position, [...rest, ...way]), because: [], proposed: [first] };
    return figure(position, highlight, word("help.picture.supposed"));
  }
  if (step.cut_off.length && !step.ruled_out.length) {
    const highlight = { proposed: shaded(step.dots), wrong: position.layout.cells(step.cut_off) };
    return figure(position, highlight, word("help.picture.supposed"));
  }
  const page = waysOf({ step, supposed: [] }, position)[0]?.();
  if (!page?.faulted) return null;
  const { violations } = await ask("check", { puzzle, marks: page.tried, implied: true });
  return figure(position, page.faulted(violations).highlight, word("help.picture.out"));
}

/** @param {string} name */
async function figuresOf(name) {
  const puzzle = LINKS[name];
  const layout = new Layout(await ask("parse", { puzzle }));
  const position = positionOf({ layout, marks: Array(layout.area).fill(BLANK) });
  for (const step of (await ask("explain", { puzzle })).steps) {
    if ((step.pattern ?? step.technique) === name) {
      const [other, highlight] = [await refutation(puzzle, step, position), highlightOf(step, position)];
      return other ? [other, figure(position, highlight, word("help.picture.so"))] : [figure(position, highlight)];
    }
    for (const [cell, mark] of marksOf(step, layout)) position.marks[cell] = mark;
  }
  return [];
}

/**
 * It has its size at once, and its pictures once it is in sight.
 * @param {string} name
 */
export function exampleOf(name) {
  const example = html("div", { class: "example", "data-puzzle": LINKS[name] });
  whenSeen(example, async () => example.replaceChildren(...(await figuresOf(name))));
  return example;
}
