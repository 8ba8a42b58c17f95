// The build writes sentences.js, and the folder locales, from src/heyawake/locales.
type Table = Readonly<Record<string, string>>;
export interface Texts {
  sentences: Table;
  refusals: Table;
  /** The element's labels. Its English ones are with the page's modules. */
  page?: Table;
}
export const SENTENCES: Table;
export const SHORT_SENTENCES: Table;
export const ENGLISH: Texts;
export const TAGS: string[];
/** For each other language. A bundler can follow these, as it could not a computed path. */
export const IMPORTS: Record<string, () => Promise<{ default: Texts }>>;
