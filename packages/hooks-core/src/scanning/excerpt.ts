import { redact } from '../redaction/redact.ts';

const MAX_EXCERPT = 160;
/** Redaction looks this far past the cut, so that a secret across it is still known for one. */
const LOOKAHEAD = 1024;

export const excerptOf = (text: string): string => redact(text.slice(0, MAX_EXCERPT + LOOKAHEAD)).slice(0, MAX_EXCERPT);
