// @ts-check
// Sets the editor going. Like the game, it knows no rule: every judgement comes through api.js.

import { server } from "../api.js";
import { setUpSwitch, worded } from "../language.js";
import { pageWords, word } from "../words.js";
import { desk } from "./desk.js";
import { showDrafts } from "./drafts.js";
import { Drawing } from "./drawing.js";
import { all, find, onClick, press } from "./elements.js";
import { findings } from "./findings.js";
import { setUpFinishing } from "./finishing.js";
import { hearKeys } from "./keyboard.js";
import { kindOf } from "./names.js";
import { setUpReport } from "./report.js";
import { setUpShaping } from "./shaping.js";
import { setUpSharing } from "./sharing.js";
import { setUpStarter } from "./starter.js";
import { Tools } from "./tools.js";

/** @param {string} tab */
function showTab(tab) {
  find("main").dataset.tab = tab;
  press("#tabs button", tab);
  if (tab === "finish" || tab === "share") tools.choose(tools.cursor, false);
}

function showHeading() {
  const kind = kindOf(desk.draft.drawn);
  find("#kind").textContent = kind;
  find("#title").textContent = desk.about.title;
  document.title = word("editor.tab", { name: desk.about.title || kind });
  find("#unsaved").textContent = desk.lasts === "always" ? "" : word(`editor.unsaved.${desk.lasts}`);
}

await worded;
const drawing = new Drawing(find("#board"), desk.draft);
const tools = new Tools(drawing);
const showHelp = () => find("#help").showModal();
const switchMode = () => tools.setMode(tools.mode === "rooms" ? "walls" : "rooms");
const nextView = setUpReport(drawing);
setUpShaping();
setUpFinishing();
setUpSharing();
setUpSwitch(() => (find("#unloaded").textContent = word("language.failed")));

desk.on("puzzle", () => findings.refresh());
desk.on("save", showHeading);
desk.on("change", () => find("#unloaded").replaceChildren());
pageWords.addEventListener("change", () => {
  showHeading();
  findings.refresh();
  for (const news of all("#unloaded, #finish-news, #share-news, .speech")) news.replaceChildren();
});
server.addEventListener("back", () => findings.found.failure && findings.refresh());
onClick("#tabs button", ({ value }) => showTab(value));
onClick("#open-drafts", showDrafts);
onClick("#open-help", showHelp);
// A wide window always shows the findings, and has no tab for them.
new ResizeObserver(() => find("#tabs [aria-pressed=true]").offsetWidth || showTab("draw")).observe(find("#tabs"));
for (const dialog of all("dialog")) {
  dialog.addEventListener("click", (/** @type {any} */ { target }) => {
    if (target === dialog || target.matches(".close")) dialog.close();
  });
}

await setUpStarter();
hearKeys(tools, { v: nextView, m: switchMode, r: () => tools.say(), h: showHelp });
find("main").inert = false;
