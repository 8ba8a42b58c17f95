// @ts-check
// Filling templates, a caller's own or a language's. The engine gives each sentence as a phrase of no language too.

import { badInput } from "./errors.js";
import { textsOf } from "./languages.js";
import { SENTENCES } from "./sentences.js";
import { isObject } from "./values.js";

/** @import { Phrase } from "./index.js" */
/** @typedef {Readonly<Record<string, string>>} Table */

const BRACES = /\{\{|\}\}|\{(\w+)(?:\.(\w+))?\}|[{}]/g;
const DEEPEST = 200; // the engine's phrases are far shallower

/** @param {Phrase} phrase @param {Table} table */
function sentence(phrase, table) {
  const text = words({ key: "sentence", fields: { clause: phrase } }, table, 0);
  if (/^r\d/.test(text)) return text; // a cell in solvers' notation
  return text.replace(/^./u, (first) => first.toUpperCase());
}

/** @param {Phrase} phrase @param {Table} table @param {number} depth @returns {string} */
function words(phrase, table, depth, form = "") {
  if (!Object.hasOwn(SENTENCES, phrase?.key) || !isObject(phrase.fields) || depth > DEEPEST) {
    throw badInput("the phrase is none of this release's");
  }
  const { fields } = phrase;
  const key = form && Object.hasOwn(table, `${phrase.key}.${form}`) ? `${phrase.key}.${form}` : phrase.key;
  const template = Object.hasOwn(table, key) ? table[key] : SENTENCES[key];
  const refusal = () =>
    badInput(
      `the sentence '${key}' must be a template ` +
        `whose fields are among {${Object.keys(fields).join(", ")}}`,
    );
  if (typeof template !== "string") throw refusal();
  return template.replace(BRACES, (found, name, asked) => {
    if (found === "{{" || found === "}}") return found[0];
    if (!Object.hasOwn(fields, name)) throw refusal();
    const value = fields[name];
    return typeof value === "object" ? words(value, table, depth + 1, asked) : String(value);
  });
}

/** @param {{phrase: Phrase}} value a step, a violation or an explanation @param {Table | string} sentences */
export function translate(value, sentences) {
  if (!isObject(value?.phrase)) throw badInput("expected a step, a violation or an explanation");
  if (typeof sentences === "string") return sentence(value.phrase, textsOf(sentences).sentences);
  if (!isObject(sentences)) throw badInput("the sentences must be an object, or a language's tag");
  return sentence(value.phrase, sentences instanceof Map ? Object.fromEntries(sentences) : sentences);
}
