// @ts-check
// The routes that read and write a puzzle.

import { badInput, word } from "./arguments.js";
import { jsonText, readSaved, writeObject } from "./json.js";
import { ONLY_PYTHON, linkTo } from "./links.js";

/** @import { Request } from "./request.js" */

const FORMATS = ["url", "json", "pzprv3", "kanpen", "grid", "penpa", "text"];

/** @param {Request} request */
export function parse({ engine, fields }) {
  const { puzzle, marks } = readSaved(engine, fields.puzzle);
  return writeObject(engine, puzzle, marks);
}

/** @param {Request} request */
export function convert(request) {
  const { engine, fields } = request;
  const { puzzle, marks } = request.position();
  const format = word(FORMATS, fields.format, "format");
  if (format === "json") return { text: jsonText(writeObject(engine, puzzle, fields.marks && marks)) };
  if (format !== "url") throw badInput(`only url and json are written here; ${ONLY_PYTHON}`);
  if (marks.some(Boolean)) throw badInput("the url format cannot hold marks: use json");
  const link = linkTo(engine, puzzle);
  if (!link) throw badInput("a link cannot hold so large a clue: use json");
  return { text: link.replace(/\.$/, "./") }; // chat programs would cut off a final full stop
}
