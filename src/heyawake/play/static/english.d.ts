// The server or the build writes english.js, from locales/en.json and the engine's tables.

export const WORDS: Record<string, string>;
/** Each but English has a file in the folder locales. The element does without. */
export const LANGUAGES: string[];
/** The level of each technique and of each pattern. The element does without. */
export const LEVELS: Record<"technique" | "pattern", Record<string, string>>;
