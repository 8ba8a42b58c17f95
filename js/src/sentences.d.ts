// The build writes sentences.js from the one table, in src/heyawake/_text.
export const SENTENCES: Readonly<Record<string, string>>;
export const SHORT_SENTENCES: Readonly<Record<string, string>>;
