// A trial's chain as a flat list of frames, one for each sentence.

import { DOT, SHADED } from "./game.js";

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
