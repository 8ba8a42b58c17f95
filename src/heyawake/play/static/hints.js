// @ts-check
// The page's coach: its names lead to Help, and a solve to Look back.

import { attempt } from "./attempt.js";
import { Coach } from "./coach.js";
import { button, byId } from "./dom.js";
import { termOf } from "./help.js";
import { showLookBack } from "./looking.js";
import { panel } from "./note.js";
import { amend, saveOf } from "./saves.js";
import { on } from "./state.js";
import { word } from "./words.js";

/** @import { Game } from "./game.js" */

const SETTING = "heyawake:hints:1";
const whole = /** @type {HTMLInputElement} */ (byId("whole"));

export function showSolved() {
  const game = /** @type {Game} */ (panel.table?.game);
  const lookBack = () => showLookBack({ text: game.text, save: saveOf(game) });
  const actions = [null, button(word("look.title"), lookBack, { id: "look-back", class: "primary" }), null];
  panel.show({ tone: "right", title: word("solved.title"), text: word("solved.text"), actions, still: true });
}

export const coach = new Coach(panel, { solved: showSolved, term: termOf, hinted: () => amend() });

export const hint = () => coach.hint(whole.checked);

export function setUpHints() {
  on("report", () => {
    if (panel.table?.solved && ["resting", "pencil", "hint"].includes(panel.note.tone ?? "")) showSolved();
  });
  attempt(() => (whole.checked = localStorage.getItem(SETTING) === "whole"));
  whole.addEventListener("change", () => attempt(() => localStorage.setItem(SETTING, whole.checked ? "whole" : "")));
}
