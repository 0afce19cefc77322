import { PseudonymStore } from './pseudonym-store.ts';

/** The pseudonyms that `governTool` has put in this process's results. */
export const toolPseudonyms = new PseudonymStore();
