// @ts-check
// All that the page and the element say is a template in locales/TAG.json. The tables here have only
// the keys that their sources name, so write each key in its call; `${}` may stand for a part of it.

import { WORDS } from "./english.js";

/**
 * @typedef {Record<string, string>} Templates
 * @typedef {{page?: Templates, sentences?: Templates, refusals?: Templates}} Texts
 */

/**
 * A plural's forms are named as by `Intl.PluralRules`, and `many` stands for any that is missing.
 * @param {Templates} table
 * @param {string} key
 * @param {unknown} count
 */
function lookUp(table, key, count) {
  if (Object.hasOwn(table, key)) return table[key];
  return table[`${key}.${new Intl.PluralRules(table.locale).select(Number(count))}`] ?? table[`${key}.many`];
}

/** The language of a page or of one element. Fires "change" when it is another. */
export class Words extends EventTarget {
  language = "en";
  /** @type {Texts | undefined} */
  texts;

  /**
   * What the texts lack is said in English.
   * @param {string} language
   * @param {Texts} [texts]
   */
  use(language, texts) {
    if (language === this.language) return;
    [this.language, this.texts] = [language, texts];
    this.dispatchEvent(new Event("change"));
  }

  /**
   * Call a function now, and for each later language.
   * @param {() => unknown} write
   * @param {AbortSignal} [signal]
   */
  always(write, signal) {
    write();
    this.addEventListener("change", write, { signal });
  }

  /**
   * A template's text and fields, for fields that are elements. `count` chooses a plural's form.
   * @type {<T>(key: string, fields: Record<string, T>) => (string | T)[]}
   */
  wordParts = (key, fields) => {
    const template = lookUp(this.texts?.page ?? WORDS, key, fields.count) ?? lookUp(WORDS, key, fields.count) ?? "";
    return template.split(/\{(\w+)\}/).map((part, at) => (at % 2 ? fields[part] : part));
  };

  /**
   * Empty for a key that the table lacks, as a save or an address may name anything.
   * @type {(key: string, fields?: Record<string, unknown>) => string}
   */
  word = (key, fields = {}) => this.wordParts(key, fields).join("");

  /** @param {string[]} items at least one */
  listed = (items) => items.reduce((first, second) => this.word("list", { first, second }));

  /**
   * A refusal comes as a clause, in lower case.
   * @param {string} message
   */
  sentence = (message) => this.word("refusal", { cause: message[0].toUpperCase() + message.slice(1).replace(/\.$/, "") });
}

// Each element has its own, so a module that elements use takes its layout's or its panel's instead.
export const pageWords = new Words();
export const { word, wordParts, listed, sentence } = pageWords;

/**
 * With the language's own decimal sign.
 * @param {number | string} score
 * @param {number} [digits] the fewest after that sign
 */
export const decimal = (score, digits) =>
  isFinite(Number(score)) ? Number(score).toLocaleString(word("locale"), { minimumFractionDigits: digits }) : String(score);
