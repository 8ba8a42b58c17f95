// @ts-check
// Playing the draft, and handing it on as a link or a picture.

import { addressOf } from "../address.js";
import { ask } from "../api.js";
import { html } from "../dom.js";
import { textOf } from "../game.js";
import { sentence, word } from "../words.js";
import { desk } from "./desk.js";
import { find, onClick } from "./elements.js";
import { findings } from "./findings.js";
import { kindOf } from "./names.js";
import { penpaLink } from "./penpa.js";
import { pictureOf } from "./picture.js";

/** @import { Draft } from "./draft.js" */

let making = new AbortController();

/** @param {string} text @param {string} [link] to copy by hand */
function tell(text, link = "") {
  find("#share-news").textContent = text;
  Object.assign(find("#shared"), { value: link, hidden: !link });
  if (text) find("#share-result").scrollIntoView({ block: "nearest" });
}

/** @param {Draft} draft */
async function gameAddress({ puzzle }) {
  return new URL(`./${addressOf({}, textOf(await ask("parse", { puzzle })))}`, location.href).href;
}

/** @type {Record<string, (draft: Draft) => Promise<string>>} */
const LINKS = {
  puzzlink: async ({ puzzle }) => (await ask("convert", { puzzle, format: "url" })).text,
  game: gameAddress,
  async penpa(draft) {
    const { status, solution } = findings.found.solve ?? (await ask("solve", { puzzle: draft.puzzle }));
    return penpaLink(draft, desk.about, status === "unique" ? solution : null);
  },
};

function forget() {
  making.abort();
  tell("");
}

/**
 * What is made late is dropped, if the puzzle has changed or another button was pressed by then.
 * @template T
 * @param {(draft: Draft) => Promise<T>} make
 * @param {(made: T) => unknown} use
 */
async function share(make, use) {
  forget();
  const { signal } = (making = new AbortController());
  tell(word("editor.working"));
  try {
    const made = await make(desk.draft);
    signal.throwIfAborted();
    tell("");
    await use(made);
  } catch (error) {
    if (!signal.aborted) tell(sentence(/** @type {Error} */ (error).message));
  }
}

/** @param {string} link */
async function copyLink(link) {
  const flawed = ["none", "multiple"].includes(findings.found.solve?.status);
  try {
    await navigator.clipboard.writeText(link);
    tell(flawed ? word("editor.copied.flawed") : word("copy.link.done"), link);
  } catch {
    // A page served over plain HTTP from another machine has no clipboard.
    tell(word("copy.by_hand"), link);
    find("#shared").focus();
    find("#shared").select();
  }
}

/** @param {Draft} draft */
function picture(draft) {
  const { title, author } = desk.about;
  const rule = draft.drawn.variant === "ayeheya" ? word("rules.ayeheya") : "";
  return pictureOf(draft, [title, author.trim() && word("editor.by", { author }), rule]);
}

/** @param {Blob} png */
function savePicture(png) {
  const href = URL.createObjectURL(png);
  html("a", { href, download: `${desk.about.title.trim() || kindOf(desk.draft.drawn)}.png` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  tell(word("editor.picture.saved"));
}

/** @param {Blob} png */
async function copyPicture(png) {
  try {
    await navigator.clipboard.write([new ClipboardItem({ [png.type]: png })]);
    tell(word("editor.picture.copied"));
  } catch {
    tell(word("editor.picture.refused"));
  }
}

export function setUpSharing() {
  for (const name of /** @type {const} */ (["title", "author"])) {
    const field = find(`#panel-share [name=${name}]`);
    field.addEventListener("input", () => desk.describe({ [name]: field.value }));
    field.addEventListener("input", forget);
    desk.on("open", () => (field.value = desk.about[name]));
  }
  onClick("#play", () => share(gameAddress, (address) => location.assign(`${address}&from=make`)));
  onClick("#links [value]", ({ value }) => share(LINKS[value], copyLink));
  onClick("#copy-picture", () => share(picture, copyPicture));
  onClick("#save-picture", () => share(picture, savePicture));
  desk.on("open puzzle", forget);
}
