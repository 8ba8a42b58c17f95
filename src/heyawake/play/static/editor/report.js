// @ts-check
// Showing the findings as they come: the verdict, the advice, and the view that the setter has chosen.

import { html } from "../dom.js";
import { word } from "../words.js";
import { adviceOf } from "./advice.js";
import { desk } from "./desk.js";
import { all, find, onClick, press } from "./elements.js";
import { findings } from "./findings.js";
import { gradeFields } from "./names.js";
import { VIEWERS } from "./scenes.js";

/** @import { Drawing } from "./drawing.js" */
/** @import { Found } from "./findings.js" */

/** @type {Record<string, string>} */
const views = {}; // the one chosen, by status

/** @param {Found} found */
function verdictOf({ solve, review, failure, slow }) {
  if (review?.grade) return word("editor.status.graded", gradeFields(review.grade));
  if (solve) return word(`editor.status.${solve.status}`);
  if (failure) return word("editor.status.undecided");
  return slow ? word("editor.thinking") : "";
}

/** @param {string} selector @param {(string | Element)[]} parts */
const fill = (selector, parts) =>
  find(selector).replaceChildren(...parts.map((part) => (typeof part === "string" ? html("p", {}, part) : part)));

/**
 * Returns the function that goes on to the next view.
 * @param {Drawing} drawing
 */
export function setUpReport(drawing) {
  const namesFor = () => Object.keys(VIEWERS[findings.found.solve?.status] ?? {});
  const viewNow = () => views[findings.found.solve?.status] ?? namesFor()[0];

  function showView() {
    const { found } = findings;
    const { says = [], ...scene } = VIEWERS[found.solve?.status]?.[viewNow()](desk.draft, found) ?? {};
    drawing.show(scene);
    fill("#view-text", says);
    press("#views button", viewNow());
    // While a status is on its way the buttons stay, or they would flicker with every stroke.
    if (found.solve || found.done) for (const view of all("#views button")) view.hidden = !namesFor().includes(view.value);
  }

  /** @param {string} view */
  function choose(view) {
    if (!namesFor().includes(view)) return;
    views[findings.found.solve.status] = view;
    showView();
  }

  findings.addEventListener("news", () => {
    const { found } = findings;
    const verdict = find("#verdict");
    if (verdict.textContent !== verdictOf(found)) verdict.textContent = verdictOf(found);
    verdict.dataset.status = found.solve?.status ?? "";
    verdict.classList.toggle("thinking", Boolean(found.slow && !found.done));
    find("#findings").ariaBusy = String(!found.done);
    fill("#advice", adviceOf(found));
    showView();
  });
  onClick("#views button", ({ value }) => choose(value));
  return () => choose(namesFor()[(namesFor().indexOf(viewNow()) + 1) % namesFor().length]);
}
