// Asking the server. The static game has another file in this one's place.

import { pageWords, word } from "./words.js";

const PATIENCE = 30_000; // well beyond the server's own time budget

// Fires "gone" for each request with no answer, and "back" for the first answer after that.
export const server = new EventTarget();
export const WRITES_TEXT = true; // whether `convert` knows the text formats
let gone = false;

class Refusal extends Error {
  constructor(code, message) {
    super(message);
    this.code = code;
  }
}

export async function ask(route, fields, signal) {
  const stop = new AbortController();
  for (const cause of [signal, AbortSignal.timeout(PATIENCE)]) cause?.addEventListener("abort", () => stop.abort());
  let response, reply;
  try {
    response = await fetch(new URL(`../api/${route}`, import.meta.url), {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ language: pageWords.language, ...fields }),
      signal: stop.signal,
    });
    reply = await response.json();
  } catch {
    reply = null;
  }
  if (signal?.aborted) throw new Refusal("cancelled", "the call was cancelled");
  // A proxy may answer in place of a server that has gone.
  const answered = reply !== null && (response.ok || typeof reply.error === "string");
  const news = answered ? gone && "back" : "gone";
  gone = !answered;
  if (news) server.dispatchEvent(new Event(news));
  if (!answered) throw new Refusal("offline", word("server.silent"));
  if (!response.ok) throw new Refusal(reply.code, reply.error);
  return reply;
}
