// A trial's chain as a flat list of frames, one for each sentence.

import { BLANK, DOT, SHADED } from "./game.js";

export const marksOf = (step, layout) => [
  ...step.shaded.map((at) => [layout.cell(at), SHADED]),
  ...step.dots.map((at) => [layout.cell(at), DOT]),
];

// Each frame has a step, the marks supposed before it, and how many trials deep it lies.
// A trial comes after its own chain, whose marks it takes back.
export function framesOf(trial, layout, supposed = [], depth = 0) {
  const frames = [];
  let sofar = supposed;
  for (const step of trial.chain) {
    for (const frame of framesOf(step, layout, sofar, depth + 1)) frames.push(frame);
    sofar = sofar.concat(marksOf(step, layout));
  }
  frames.push({ step: trial, supposed, depth });
  return frames;
}

// What taking a hint does to the board.
/** @returns {[number, string][]} */
export const moveOf = (step, layout) =>
  step.technique === "mistake"
    ? step.because.map((at) => [layout.cell(at), BLANK])
    : marksOf(step, layout);

/** @type {(step: any, position: any, supposed?: any[]) => any} */
export function highlightOf(step, { layout, marks, aside = [], struck = [] }, supposed = []) {
  const cells = (places) => layout.cells(places);
  const proposed = marksOf(step, layout).filter(([cell, mark]) => marks[cell] !== mark);
  // Where white cells are cut off, they are the fault and the other cells its reason.
  const faulty = step.technique === "mistake" || (step.rule && !step.cut_off.length);
  return {
    room: step.rooms.flatMap((room) => layout.rooms[room].cells),
    because: faulty ? [] : cells(step.because),
    wrong: cells(faulty ? step.because : step.rule ? step.cut_off : []),
    supposed,
    proposed,
    aside,
    struck,
    ways: step.ways?.map(cells),
    [step.technique === "gap_count" ? "gaps" : "places"]: step.places?.map(cells),
  };
}
