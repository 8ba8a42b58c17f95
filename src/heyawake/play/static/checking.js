// The Check button: the broken rules by name, and their cells on the board.

import { html } from "./dom.js";
import { faultsOf } from "./pages.js";
import { checkOf } from "./referee.js";

const MOST_LISTED = 2; // of each rule; the board shows them all

function item(rule, violations, { word }) {
  const name = word("check.rule", { rule: word(`rule.${rule}.title`) });
  const texts = violations.slice(0, MOST_LISTED).map(({ text }) => text);
  if (violations.length > MOST_LISTED) texts.push(word("more", { count: violations.length - MOST_LISTED }));
  return html("li", { "data-rule": rule }, html("b", {}, name), ...texts.flatMap((text) => [word("between"), text]));
}

function noteOf(violations, game) {
  const { words } = game.layout;
  const { word } = words;
  if (!violations.length) return { title: word("check.fine.title"), text: word("check.fine.text") };
  const rules = [...new Set(violations.map(({ rule }) => rule))];
  const items = rules.map((rule) => item(rule, violations.filter((one) => one.rule === rule), words));
  const highlight = faultsOf(violations, game);
  const legend = highlight.supposed.length ? [html("li", {}, word("check.because"))] : [];
  const title = word("check.broken", { count: items.length });
  return { tone: "wrong", title, body: [html("ul", {}, ...items, ...legend)], highlight };
}

export function check(panel, showSolved) {
  const { game } = panel.table;
  panel.ask("check", checkOf(game), panel.words.word("check.failed"), ({ solved, violations }) =>
    solved ? showSolved() : panel.show(noteOf(violations, game)),
  );
}
