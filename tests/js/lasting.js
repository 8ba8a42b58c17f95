// What only a caller in JavaScript can see. Run as `node lasting.js URL_OF_INDEX_JS`.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

const { load, loadLanguage, HeyawakeError, SENTENCES } = await import(process.argv[2]);

const { instantiate } = WebAssembly;
let memory;
WebAssembly.instantiate = async (...given) => {
  const instance = await instantiate(...given);
  memory ??= instance.exports.memory;
  return instance;
};
const hw = await load();
const first = hw.generate({ width: 6, seed: "first" });
const LATE = { code: "budget_exceeded" };

test("memory does not grow over 10,000 calls, late and refused ones among them", () => {
  const marks = hw.solve({ puzzle: first }).solution;
  const round = () => {
    hw.generate({ width: 5, difficulty: "easy", seed: 1 });
    for (const route of ["parse", "solve", "hint", "grade"]) hw[route]({ puzzle: first.url });
    hw.check({ puzzle: first, marks });
    hw.convert({ puzzle: first, format: "json" });
    assert.throws(() => hw.explain({ puzzle: first, timeout: 0 }), LATE);
    assert.throws(() => hw.generate({ width: 40, seed: 1, timeout: 0 }), LATE);
    assert.throws(() => hw.parse({ puzzle: "heyawake/9/9/0" }), HeyawakeError);
  };
  round();
  const before = memory.buffer.byteLength;
  for (let count = 0; count < 1000; count++) round();
  assert.equal(memory.buffer.byteLength, before);
  assert.deepEqual(hw.generate({ width: 6, seed: "first" }), first);
});

test("a search that runs out of time leaves the engine usable", () => {
  assert.throws(() => hw.generate({ width: 300, difficulty: "expert", timeout: 0.05 }), LATE);
  const rooms = Array.from({ length: 200 }, () => Array(200).fill(0));
  const crowded = { width: 200, height: 200, rooms, clues: [13_000] };
  assert.equal(hw.solve({ puzzle: crowded, timeout: 0 }).status, "undecided");
  assert.equal(hw.review({ puzzle: crowded, timeout: 0 }).status, "undecided");
  assert.deepEqual(hw.generate({ width: 6, seed: "first" }), first);
});

test("values that JSON cannot hold are refused by name", () => {
  const loop = [];
  loop.push(loop);
  const odd = [NaN, -Infinity, Symbol("x"), () => 1, loop, Array(6), Object.create(null), new Date(0)];
  for (const value of odd) {
    for (const name of ["width", "seed", "score", "difficulty", "require", "timeout"]) {
      assert.throws(() => hw.generate({ width: 4, [name]: value }), { code: "bad_input" });
    }
    for (const name of ["rooms", "clues", "inner_walls", "marks", "url", "options"]) {
      assert.throws(() => hw.parse({ puzzle: { ...first, [name]: value } }), { code: "bad_input" });
    }
    assert.throws(() => hw.hint(value), { code: "bad_input" });
    assert.throws(() => hw.translate(value, SENTENCES), { code: "bad_input" });
  }
});

test("a seed may be a number or left out, and a date is today's", () => {
  const made = hw.generate({ width: 5 });
  assert.deepEqual(hw.generate({ width: 5, seed: made.seed }), made);
  assert.notEqual(hw.generate({ width: 5 }).seed, made.seed);
  assert.equal(hw.generate({ width: 5, seed: 10n ** 20n }).seed, `1${"0".repeat(20)}`);
  assert.match(hw.daily().seed, /^daily \d{4}-\d\d-\d\d$/);
});

test("the engine's bytes can be handed over", async () => {
  const other = await load({ wasm: readFileSync(new URL("engine.wasm", process.argv[2])) });
  assert.deepEqual(other.generate({ width: 6, seed: "first" }), first);
});

test("inherited fields count, and what an app keeps in a puzzle is never read", () => {
  const easy = Object.assign(Object.create({ difficulty: "easy", label: 1 }), { width: 5 });
  assert.equal(hw.generate(easy).level, "easy");
  const mine = Object.create(first, { solution: { enumerable: true, get: assert.fail } });
  assert.equal(hw.grade({ puzzle: mine }).level, first.level);
});

test("a language is there once it is loaded, for engines that run already too", async () => {
  const asked = { puzzle: first, language: "ja-JP" };
  assert.throws(() => hw.hint(asked), { code: "bad_input", message: /loadLanguage\("ja"\)/ });
  await assert.rejects(loadLanguage("tlh"), { code: "bad_input" });
  await loadLanguage("ja");
  assert.match(hw.hint(asked).step.text, /。$/);
});
