import { type Rewritten, rewritten } from '../scanning/offset-map.ts';

/** JSON and URL escapes, full-width forms, and typographic spaces and dashes. */
const DISGUISED =
  /\\[nrt]|\\u[\dA-Fa-f]{4}|%(?:40|2[B0])|[\uFF01-\uFF5E\u00A0\u2007\u202F\u3000\u2010-\u2013\u200B\u00AD]/g;

function narrow(code: number): string {
  if (code > 0xff00 && code <= 0xff5e) return String.fromCharCode(code - 0xfee0);
  if (code >= 0x2010 && code <= 0x2013) return '-';
  if (code === 0x200b || code === 0xad) return '';
  return [0xa0, 0x2007, 0x202f, 0x3000].includes(code) ? ' ' : String.fromCharCode(code);
}

function plain(piece: string): string {
  if (piece.length === 2) return piece === '\\t' ? '\t' : '\n';
  return narrow(piece.length === 1 ? piece.charCodeAt(0) : Number.parseInt(piece.replace(/^\\u|^%/, ''), 16));
}

/** Text as the detectors read it. Unlike folding, this keeps case and lines. */
export const unescaped = (text: string): Rewritten => rewritten(text, DISGUISED, plain);
