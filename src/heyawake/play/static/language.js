// @ts-check
// The language of the game and of the editor, and its switch. A page loads this apart from its other
// modules, and stays hidden until it has chosen.

import { attempt } from "./attempt.js";
import { html } from "./dom.js";
import { LANGUAGES } from "./english.js";
import { decimal, pageWords, word } from "./words.js";

/** @import { Texts } from "./words.js" */

const KEY = "heyawake:language";
const PATIENCE = 2500; // milliseconds after which the page starts in English, and follows later
const menu = /** @type {HTMLSelectElement} */ (document.querySelector("#language"));
/** @type {Map<string, Texts | undefined>} */
const fetched = new Map([["en", undefined]]);
let latest = "en";

// The player's own choice, the address's or the browser's. The tab carries an address's to the other page.
function wanted() {
  const asked = new URLSearchParams(location.search).get("lang");
  if (asked) attempt(() => sessionStorage.setItem(KEY, asked));
  const tags = [attempt(() => localStorage.getItem(KEY)), asked ?? attempt(() => sessionStorage.getItem(KEY)), ...navigator.languages];
  return tags.map((tag) => String(tag).toLowerCase().split(/[-_]/)[0]).find((tag) => LANGUAGES.includes(tag)) ?? "en";
}

/**
 * If it does not load, the page keeps the one that it has.
 * @param {string} language
 */
async function speak(language) {
  latest = language;
  if (!fetched.has(language)) {
    const response = await fetch(new URL(`locales/${language}.json`, import.meta.url));
    if (!response.ok) throw new Error(response.statusText);
    fetched.set(language, await response.json());
  }
  if (language === latest) pageWords.use(language, fetched.get(language));
}

const follow = () => speak(wanted()).catch(() => null);

// As _wording.py does for English.
function reword() {
  document.documentElement.lang = menu.value = pageWords.language;
  for (const slot of ["text", "aria-label", "placeholder"]) {
    for (const element of document.querySelectorAll(`[data-${slot}]`)) {
      const text = word(element.getAttribute(`data-${slot}`) ?? "");
      if (slot !== "text") element.setAttribute(slot, text);
      else element.firstChild?.replaceWith(text);
    }
  }
  for (const option of /** @type {NodeListOf<HTMLOptionElement>} */ (document.querySelectorAll(".scores :not([data-text])"))) {
    Object.assign(option, { value: option.value, text: decimal(option.value) });
  }
}

/** @param {() => void} failed says that the chosen language has not loaded */
export function setUpSwitch(failed) {
  menu.addEventListener("change", async () => {
    const language = menu.value;
    try {
      await speak(language);
      if (language === latest) attempt(() => localStorage.setItem(KEY, language));
    } catch {
      if (language !== latest) return;
      menu.value = pageWords.language;
      failed();
    }
  });
}

for (const tag of LANGUAGES) {
  menu.append(html("option", { value: tag, lang: tag }, new Intl.DisplayNames(tag, { type: "language" }).of(tag)));
}
pageWords.addEventListener("change", reword);
addEventListener("languagechange", follow);
addEventListener("storage", ({ key, storageArea }) => key === KEY && storageArea === localStorage && follow());
addEventListener("pageshow", ({ persisted }) => persisted && follow());

export const worded = Promise.race([follow(), new Promise((done) => setTimeout(done, PATIENCE))]).then(() =>
  document.body.classList.remove("unworded"),
);
