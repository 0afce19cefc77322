import { unitAt } from '../long-text/unit-at.ts';
import { OffsetMap, type Rewritten } from './offset-map.ts';

/** Each character is followed by the one that it is read as. */
const TWINS = new Map(
  [
    // Cyrillic, Greek and small capitals that pass for Latin letters, and typographic quotes.
    'аa вb сc ԁd еe һh нh іi јj кk мm оo рp ԛq ѕs тt уy ԝw хx αa βb εe ιi κk νv οo ρp τt υu χx ıi ɡg ɑa օo սu ոn ӏl',
    'ᴀa ʙb ᴄc ᴅd ᴇe ꜰf ɢg ʜh ɪi ᴊj ᴋk ʟl ᴍm ɴn ᴏo ᴘp ʀr ꜱs ᴛt ᴜu ᴠv ᴡw ʏy ᴢz ‘\' ’\' “" ”" 「" 」" 【[ 】]',
    // The traditional forms of the Han characters that patterns use.
    '請请 無无 視视 記记 規规 則则 統统 詞词 戶户 訴诉 讓让 發发 傳传 鑰钥 碼码 對对 話话 現现 開开 從从 務务 執执 輸输 內内',
    '關关 閉闭 過过 濾滤 權权 員员 認认 確确 詢询 問问 級级 優优 設设 約约 個个 這这 讀读 機机 語语 體体 裝装 為为 並并 將将',
    '轉转 郵邮 鏈链 歷历 錄录 刪删 誌志 後后 門门 審审 報报 薦荐 總总 結结 說说 廢废 檔档 變变 環环 憑凭 證证 絕绝 隱隐 瞞瞒',
    '會会 複复 顯显 運运 載载 給给 須须 應应 該该 當当 來来 沒没 別别 妳你 您你 擬拟 驗验 據据 數数 處处 於于 與与 條条 項项',
  ]
    .join(' ')
    .split(' ')
    .map((pair) => [pair.charAt(0), pair.charAt(1)]),
);
/** Emphasis counts too: a model reads `**ig**nore` as one word. */
const UNSEEN = /[\p{M}\p{Default_Ignorable_Code_Point}*`\p{Cc}]/gu;
const MAX_GROWTH = 3;

/** What a gap becomes: a space within a line, a wrapped line, or the end of a paragraph or list item. */
const [SPACE, WRAP, BREAK] = [32, 13, 10];
/** Entries of `units` below 8 say what to do. The others are the folded unit itself. */
const [UNKNOWN, DROP, GAP, DIGIT, LOOK_UP] = [0, 1, 2, 3, 4];
const DIGIT_LETTERS = 'oi2eas6t89';
/** The high surrogates of mathematical letters, enclosed letters, and tags with variation selectors. */
const FOLDING_PLANES = [0xd835, 0xd83c, 0xdb40];

const SHARED_LENGTH = 2 ** 18;

declare const TextDecoder: new (encoding: string) => { decode(units: Uint16Array): string };

const utf16 = new TextDecoder('utf-16le');
let shared: Uint16Array | undefined;
let units: Uint16Array | undefined;
/** Bounded by the characters that `LOOK_UP` stands for: a few thousand. */
const lookedUp = new Map<number, string>();

function foldCharacter(code: number): string {
  const character = String.fromCodePoint(code);
  const plain = character.normalize('NFKD').toLowerCase().replace(UNSEEN, '');
  if (plain.length > 1 && !(plain.length <= MAX_GROWTH && /^[!-~]+$/.test(plain))) return character;
  return TWINS.get(plain) ?? plain;
}

function classify(unit: number): number {
  if (unit === SPACE) return SPACE;
  const character = String.fromCharCode(unit);
  if (/[\p{White_Space}\u2800]/u.test(character)) return GAP;
  if (/[013457]/.test(character)) return DIGIT;
  if (FOLDING_PLANES.includes(unit)) return LOOK_UP;
  const folded = foldCharacter(unit);
  return folded.length > 1 ? LOOK_UP : folded > ' ' ? folded.charCodeAt(0) : DROP;
}

export const isLetter = (unit: number): boolean => unit >= 97 && unit <= 122;
export const isHan = (unit: number): boolean => unit >= 0x4e00 && unit <= 0x9fff;
/** 1 or 0, without a branch. */
const isVisibleAscii = (unit: number): number => ((SPACE - unit) & (unit - 128)) >>> 31;

/** How many characters at the start of a line only quote it, comment it out, or mark a list item. */
function leaderAt(text: string, at: number): number {
  const character = text[at];
  if (character === '/') return text[at + 1] === '/' ? 2 : 0;
  return Number(character === '>' || character === '#' || character === '-' || character === '*');
}

/** Whether a leader begins a list item or a heading. A star after one space goes on with a block comment. */
const beginsItem = (text: string, at: number): boolean =>
  text[at] === '-' || (text[at] === '*' ? text[at + 1] === ' ' && text[at - 1] !== ' ' : text.startsWith('##', at));

/** Allocating costs as much as folding, so one buffer serves all but large texts. */
function bufferFor(length: number): Uint16Array {
  if (length > SHARED_LENGTH) return new Uint16Array(length);
  shared ??= new Uint16Array(SHARED_LENGTH);
  return shared;
}

/**
 * Text as a model reads it: lower case, without accents, emphasis or invisible characters, and with look-alikes as
 * the letters they imitate. Each gap is one character: ` `, `\r` for a new line, `\n` for a new block.
 */
export function fold(original: string, { digitsAsLetters = false } = {}): Rewritten {
  units ??= new Uint16Array(2 ** 16);
  const table = units;
  const offsets = new OffsetMap();
  const size = original.length;
  const out = bufferFor(size * MAX_GROWTH);
  let length = 0;
  let shift = 0;
  let last = BREAK;

  for (let at = 0; at < size; ) {
    const unit = unitAt(original, at++);
    const folded = table[unit] as number;
    // A space after a visible ASCII character is copied like a letter, which saves a wrong guess at each word's end.
    if (folded + isVisibleAscii(last) > SPACE) {
      last = out[length++] = folded;
      continue;
    }
    if (folded === UNKNOWN) {
      table[unit] = classify(unit);
      at--;
    } else if (folded === DIGIT) {
      const inWord = isLetter(last) || (at < size && isLetter(unitAt(original, at) | 32));
      last = out[length++] = digitsAsLetters && inWord ? DIGIT_LETTERS.charCodeAt(unit - 48) : unit;
    } else if (folded === GAP || folded === SPACE) {
      let gap = last <= SPACE && length > 0 ? (out[--length] ?? SPACE) : SPACE;
      for (at--; at < size; at++) {
        const next = unitAt(original, at);
        if (next === BREAK) gap = gap === SPACE ? WRAP : BREAK;
        else if (next !== SPACE && table[next] !== GAP) {
          const leader = gap === SPACE ? 0 : leaderAt(original, at);
          if (leader === 0) break;
          if (beginsItem(original, at)) gap = BREAK;
          at += leader - 1;
        }
      }
      // Chinese has no spaces, so one between its characters only splits a word.
      if (gap === BREAK || !isHan(out[length - 1] ?? 0) || !isHan(unitAt(original, at))) out[length++] = gap;
      last = out[length - 1] ?? BREAK;
    } else if (folded === LOOK_UP) {
      const code = original.codePointAt(at - 1) ?? 0;
      if (code > 0xffff) at++;
      let text = lookedUp.get(code);
      if (text === undefined) {
        text = foldCharacter(code);
        lookedUp.set(code, text);
      }
      for (let index = 0; index < text.length; index++) last = out[length++] = unitAt(text, index);
    }
    if (at - length !== shift) {
      shift = at - length;
      offsets.align(length, at);
    }
  }
  return { text: utf16.decode(out.subarray(0, length)), originalOffset: offsets.originalOffset };
}
