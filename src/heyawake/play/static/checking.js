// The Check button: the broken rules by name, and their cells on the board.

import { byId, counted, html } from "./dom.js";
import { SOLVED, askFor, showNote } from "./note.js";
import { checkOf } from "./referee.js";
import { state } from "./state.js";

const MOST_LISTED = 2; // of each rule; the board shows them all

function item(rule, violations) {
  const name = byId(`rule-${rule}`).textContent; // as Help names it
  const texts = violations.slice(0, MOST_LISTED).map(({ text }) => text);
  if (violations.length > MOST_LISTED) texts.push(`And ${violations.length - MOST_LISTED} more.`);
  return html("li", { "data-rule": rule }, html("b", {}, `${name}. `), texts.join(" "));
}

function showReport({ solved, violations }) {
  if (solved) return showNote(SOLVED);
  if (!violations.length) {
    return showNote({
      title: "No rule is broken so far",
      text: "The puzzle is not finished yet. A mark can still be wrong: Hint would tell you.",
    });
  }
  const { layout } = state.game;
  const rules = [...new Set(violations.map(({ rule }) => rule))];
  const items = rules.map((rule) => item(rule, violations.filter((one) => one.rule === rule)));
  showNote({
    tone: "wrong",
    title: `${counted(items.length, "rule")} broken`,
    body: [html("ul", {}, ...items)],
    highlight: { wrong: violations.flatMap(({ cells }) => cells.map((at) => layout.cell(at))) },
  });
}

export const check = () => askFor("check", checkOf(state.game), "No check", showReport);
