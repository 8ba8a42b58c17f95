// Reads a list of [method, ...arguments] as JSON, and writes each reply or refusal.

import { readFileSync } from "node:fs";

const { load, loadLanguage, LANGUAGES } = await import(process.argv[2]);
const hw = await load();
await Promise.all(LANGUAGES.map(loadLanguage));
const replies = JSON.parse(readFileSync(0, "utf8")).map(([method, ...given]) => {
  try {
    return hw[method](...given);
  } catch (error) {
    if (error.name !== "HeyawakeError") throw error;
    return { code: error.code, error: error.message };
  }
});
console.log(JSON.stringify(replies));
