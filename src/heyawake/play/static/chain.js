// A trial's chain as a flat list of frames, one for each sentence.

import { DOT, SHADED } from "./game.js";

export const marksOf = (step, layout) => [
  ...step.shaded.map((at) => [layout.cell(at), SHADED]),
  ...step.dots.map((at) => [layout.cell(at), DOT]),
];

// Each frame has a step, the marks supposed before it, and how many trials deep it lies.
// A trial comes after its own chain, whose marks it takes back. So does each case of an either-or.
export function framesOf(trial, layout, supposed = [], depth = 0) {
  const frames = [];
  const cases = trial.cases?.length ? trial.cases : [trial.chain];
  cases.forEach((chain, number) => {
    const part = cases.length > 1 ? `case ${number + 1} of ${cases.length}` : "";
    let sofar = supposed;
    for (const step of chain) {
      for (const frame of framesOf(step, layout, sofar, depth + 1)) frames.push({ part, ...frame });
      sofar = sofar.concat(marksOf(step, layout));
    }
  });
  frames.push({ step: trial, supposed, depth });
  return frames;
}
