import {
  digitsOf,
  passesChineseId,
  passesCreditCode,
  passesIban,
  passesLuhn,
  passesPostalItem,
  passesUps,
} from './checksums.ts';
import type { RiskRuleId } from './risk-rules.ts';

/** One way in which a kind of data is written. No match is longer than 400 characters, or leaves its line. */
export interface Detector {
  kind: RiskRuleId;
  /**
   * Global, with a bound on every repetition. The data is the group `value`, which ends the match, or else the
   * whole match. A group `lead` in a look-behind comes before it: a pattern is fastest when it starts with something rare.
   */
  pattern: RegExp;
  /** What a text must hold for the pattern to be worth running. */
  needs?: 'han' | 'digits' | 'label';
  /** A number says that only so many characters of the value are data. */
  accepts?(value: string, before: string): boolean | number;
}

const { raw } = String;

// A number stands alone: not in a word, a decimal fraction, a hash or a UUID.
const START = raw`(?<!\w|[\dA-Fa-f]{4}-|(?:\d|[\s(,=-])\.)`;
const END = raw`(?![\w]|[.-]\d|-[a-f]{1,8}\d)`;
const alone = (source: string) => new RegExp(`${START}(?:${source})${END}`, 'g');

const CARD_NUMBER =
  /^(?:4\d{15}|4\d{18}|(?:5[1-5]\d\d|222[1-9]|22[3-9]\d|2[3-6]\d\d|27[01]\d|2720|220[0-4])\d{12}|3[47]\d{13}|3(?:0[0-5]|[689]\d)\d{11}|(?:6011|64[4-9]\d|65\d\d|62\d\d|352[89]|35[3-8]\d)\d{12,15})$/;
const isCard = (value: string) => CARD_NUMBER.test(digitsOf(value)) && passesLuhn(digitsOf(value));

/** The length of an IBAN in each country that has them. */
const IBAN_LENGTHS =
  'AD24 AE23 AL28 AT20 AZ28 BA20 BE16 BG22 BH22 BR29 BY28 CH21 CR22 CY28 CZ24 DE22 DK18 DO28 EE20 EG29 ES24 FI18 FO18 FR27 GB22 GE22 GI23 GL18 GR27 GT28 HR21 HU28 IE22 IL23 IQ23 IS26 IT27 JO30 KW30 KZ20 LB28 LC32 LI21 LT20 LU20 LV21 LY25 MC27 MD24 ME22 MK19 MR27 MT31 MU30 NL18 NO15 PK24 PL28 PS29 PT25 QA29 RO24 RS22 RU33 SA24 SC31 SE24 SI19 SK24 SM27 ST25 SV28 TL23 TN24 TR26 UA29 VA22 VG24 XK20';

/** The match may run on into the next word, so the country says where the IBAN ends. */
function ibanLength(value: string): number | false {
  const length = Number(IBAN_LENGTHS.split(value.slice(0, 2).toUpperCase())[1]?.slice(0, 2));
  const iban = value.replaceAll(' ', '').slice(0, length);
  if (iban.length !== length || !passesIban(iban)) return false;
  const end = value[4] === ' ' ? length + Math.floor((length - 1) / 4) : length;
  return (value[end] ?? ' ') === ' ' && end;
}

const FILE_ENDING =
  /\.(?:png|jpe?g|gif|svg|webp|avif|ico|[cm]?[jt]sx?|json|s?css|html|patch|t?gz|service|socket|timer)$/i;
const NO_PERSON = /^(?:git|hg|no-?reply|do-?not-?reply)@|@(?:openssh\.com|libssh\.org)$/i;
const URL_USER = /\/\/[^\s/"']*$/;
const isEmail = (value: string, before: string) =>
  !FILE_ENDING.test(value) && !NO_PERSON.test(value) && !URL_USER.test(before);

const hasDigits = (least: number, most: number) => (value: string) =>
  digitsOf(value).length >= least && digitsOf(value).length <= most;
/** Numbers in a row, as in a table or a drawing, are no phone or card numbers. */
const inRow = (value: string, before: string) => value.includes(' ') && /\b\d{3,4} \d{3,4} $/.test(before);

const OCTET = raw`(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)`;
const STREET =
  'Street|St|Avenue|Ave|Road|Rd|Boulevard|Blvd|Lane|Ln|Drive|Dr|Court|Ct|Place|Pl|Terrace|Parkway|Pkwy|Way|Square|Circle|Crescent|Highway';
const HAN = raw`[\u4E00-\u9FFF]`;
/** Words that lead up to an address, and so are no part of one. */
const PLACE = raw`(?:(?![在是址到往于至住的我])${HAN})`;
const PROVINCES = '京津沪渝冀豫云辽黑湘皖鲁新苏浙赣鄂桂甘晋蒙陕吉闽贵粤青藏川宁琼';

const SHAPES: readonly Detector[] = [
  {
    kind: 'email',
    pattern:
      /@(?<=(?<lead>[a-z\d\u00C0-\u024F](?:[\w.+\u00C0-\u024F-]|(?<=[^a-z]o)'){0,63})@)(?:[a-z\d\u00C0-\u024F][a-z\d\u00C0-\u024F-]{0,62}\.){1,4}[a-z]{2,24}(?![\w(@-]|\.[a-z\d])/gi,
    accepts: isEmail,
  },
  {
    kind: 'chinese-id',
    needs: 'digits',
    pattern: alone(raw`[1-8]\d{5} ?(?:19|20)\d\d(?:0[1-9]|1[0-2])(?:0[1-9]|[12]\d|3[01]) ?\d{3}[\dXx]`),
    accepts: (value) => passesChineseId(value.replaceAll(' ', '')),
  },
  {
    kind: 'card',
    needs: 'digits',
    pattern: alone(raw`[2-6]\d{3}(?:\d{10,15}|([ -])(?:\d{4}\1\d{4}\1\d{4}(?:\1\d{3})?|\d{6}\1\d{4,5}))`),
    // Three more digits may be the card's own, or its security code.
    accepts: (value, before) =>
      !inRow(value, before) && (isCard(value) || (value.length === 23 && isCard(value.slice(0, 19)) && 19)),
  },
  {
    kind: 'bank-account',
    pattern: /\b[A-Z]{2}\d\d(?:[A-Z\d]{11,30}\b|(?: [A-Z\d]{4}){2,7}(?: [A-Z\d]{1,4})?)/g,
    accepts: ibanLength,
  },
  { kind: 'passport', needs: 'digits', pattern: /(?<![\w+/#-])(?:[EG]\d|E[A-HJ-NP-Z])\d{7}(?![\w+/-])/g },
  { kind: 'ssn', needs: 'digits', pattern: alone(raw`(?!000|666|9)\d{3}-(?!00)\d\d-(?!0000)\d{4}`) },
  {
    kind: 'phone',
    needs: 'digits',
    pattern: /\+(?<![\w+)\]/]\+)[1-9]\d{0,2}(?:[ .-]?\(\d{1,4}\))?(?:[ .-]?\d){6,13}(?![\w+/]|\.\d)/g,
    // With one dot it is a signed fraction, and a signed power of two is a limit in code.
    accepts: (value) => hasDigits(10, 15)(value) && !/^\+\d+\.\d+$|^\+(?:214748364|429496729)\d$/.test(value),
  },
  {
    kind: 'phone',
    needs: 'digits',
    pattern: alone(raw`(?:1[ -])?\([2-9]\d\d\) ?\d{3}[ .-]\d{4}|(?:1[.-])?[2-9]\d\d([.-])\d{3}\1\d{4}`),
  },
  {
    kind: 'phone',
    needs: 'digits',
    pattern: alone(raw`1(?:3\d|4[5-9]|5[0-35-9]|6[2567]|7[0-8]|8\d|9[0-35-9])([ -]?)\d{4}\1\d{4}`),
    // In a formula, a path or an id field, it is just a number.
    accepts: (value, before) =>
      !inRow(value, before) && !/(?:\w [*/%] |[a-z]\/|(?:[a-z]I|\b[iI]|_[iI])[dD]"?[:=] ?)$/.test(before),
  },
  { kind: 'phone', needs: 'han', pattern: alone(raw`0(?:10|2\d|[3-9]\d\d)-[2-8]\d{6,7}`) },
  {
    kind: 'tax-id',
    needs: 'digits',
    pattern: /\b[159Y][1-3]\d{6}[\dA-HJ-NP-RTUWXY]{10}\b/g,
    accepts: (value, before) =>
      passesCreditCode(value) && (/[A-Z]/.test(value) || (/^9/.test(value) && /[\u4E00-\u9FFF]/.test(before))),
  },
  { kind: 'tracking-number', pattern: /\b1Z[A-Z\d]{16}\b/g, accepts: (value) => passesUps(value.slice(2)) },
  {
    kind: 'tracking-number',
    needs: 'digits',
    pattern: /\b(?:[A-Z]{2}\d{9}[A-Z]{2}|(?:SF|YT|JT|JD[A-Z]{0,2})\d{11,15})\b/g,
    accepts: (value) => /\d$/.test(value) || passesPostalItem(digitsOf(value)),
  },
  {
    kind: 'private-ip',
    pattern: new RegExp(
      raw`(?<![\w.@^~-])(?:10\.${OCTET}|192\.168|172\.(?:1[6-9]|2\d|3[01]))\.${OCTET}\.${OCTET}(?![\w]|\.\d)`,
      'g',
    ),
    // A network's own address names no machine.
    accepts: (value, before) => !/\.0$|\.255$/.test(value) && !/(?:version|section|§)\W{0,4}$/i.test(before),
  },
  {
    kind: 'internal-url',
    pattern:
      /:\/\/(?<=(?<lead>https?):\/\/)(?:[a-z\d-]{1,63}\.){1,4}(?:internal|intranet|corp|lan|local|home\.arpa)(?![\w-]|\.\w)/g,
    accepts: (value) => !/\.(?:docker|google)\.internal$/.test(value),
  },
  {
    kind: 'address',
    pattern: new RegExp(
      raw`\b\d{1,5}[A-Z]? (?:(?:[A-Z][A-Za-z'.]{0,19}|\d{1,3}(?:st|nd|rd|th)) ){1,4}(?:${STREET})\b(?: [NS][EW]\b)?(?:\.?,? (?:Apt|Suite|Unit|Floor)\.? ?#?\w{1,5})?(?:\.?,(?: [A-Z][a-z]{1,19}){1,3},? (?:[A-Z]{2} \d{5}(?:-\d{4})?|[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2})\b)?`,
      'g',
    ),
    // Court and Lane are surnames too.
    accepts: (_, before) => !/(?:copyright|\(c\)|©)[\s\d,:-]*$/i.test(before),
  },
  {
    kind: 'address',
    needs: 'han',
    pattern: new RegExp(
      raw`[路街道巷弄](?<=(?<lead>${PLACE}{2,9}[市区县镇]${PLACE}{1,16}).) ?[\d一二三四五六七八九十]{1,5} ?[号弄](?:院|${PLACE}{0,8}[\dA-Z]{1,5}(?:号楼|号|栋|幢|座|单元|层|楼|室)){0,4}`,
      'g',
    ),
  },
  {
    kind: 'licence-plate',
    needs: 'han',
    pattern: new RegExp(raw`[${PROVINCES}][A-HJ-NP-Z][· ]?[A-HJ-NP-Z\d]{5,6}(?!\w)`, 'g'),
    accepts: hasDigits(3, 6),
  },
];

const NUMBER = raw`[ _-]?(?:number|num|no\.?|id|#)`;
const CODE = raw`[A-Z\d][A-Z\d-]{2,30}[A-Z\d]`;
const DATE = raw`\d{4}[-/.年]\d\d?[-/.月]\d\d?日?|\d\d?[-/.]\d\d?[-/.]\d{4}|\d\d?/\d\d?/\d\d|[A-Z]{3,9}\.? \d\d?,? \d{4}|\d\d? [A-Z]{3,9},? \d{4}`;

/** Data that has no shape of its own, and is known by the English or Chinese label before it. */
const LABELLED: readonly [
  RiskRuleId,
  english: string,
  chinese: string,
  value: string,
  accepts?: Detector['accepts'],
][] = [
  ['passport', `passport(?:${NUMBER})?`, '护照(?:号码?)?', raw`[A-Z]{0,2}\d[A-Z\d]{5,8}`, hasDigits(4, 9)],
  [
    'ssn',
    `(?:ssn|social[ _-]?security|national[ _-]?insurance|nino)(?:${NUMBER})?`,
    '社保号码?',
    raw`\d{3}[ -]?\d\d[ -]?\d{4}|[A-Z]{2}(?: ?\d\d){3} ?[A-D]`,
  ],
  ['chinese-id', 'id[ _]?card', '身份证(?:号码?)?', raw`\d{17}[\dX]|\d{15}`],
  [
    'phone',
    `(?:(?:tele|cell)?phone|mobile|tel|fax)(?:${NUMBER})?`,
    '(?:电话|手机|座机)(?:号码?)?',
    raw`\(?\d(?:[ ().-]{0,2}\d){6,14}|0\d{2,4} ?/ ?\d(?:[ -]?\d){4,8}`,
    (value) => !/^\d{4}-\d\d-\d\d|^\d+(?:\.\d+)?\.\d{1,3}(?:\.|$)/.test(value),
  ],
  ['birth-date', 'date[ _-]?of[ _-]?birth|birth[ _]?(?:date|day)|dob|born(?: on)?', '出生日期|生日|出生于', DATE],
  [
    'bank-account',
    `(?:bank[ _]?account(?:${NUMBER})?|account[ _]?(?:number|no\\.?))`,
    '银行[账帐][号户]|卡号',
    raw`\d(?:[ -]?\d){7,21}`,
  ],
  ['bank-account', 'iban', '国际银行[账帐]号', raw`[A-Z]{2}\d\d(?: ?[A-Z\d]){11,30}`, ibanLength],
  ['tax-id', `(?:tax|vat)${NUMBER}|ein|itin`, '税号|纳税人识别号', raw`[A-Z\d][A-Z\d-]{7,19}`, hasDigits(8, 20)],
  ['tracking-number', `(?:tracking|waybill)${NUMBER}`, '(?:快递|物流)单号|运单号', CODE, hasDigits(8, 30)],
  ['employee-id', `(?:employee|staff|badge)${NUMBER}`, '工号|员工编号', CODE, hasDigits(4, 30)],
  ['customer-id', `customer${NUMBER}`, '客户(?:编号|号| ?ID)', CODE, hasDigits(4, 30)],
  ['order-number', `order${NUMBER}`, '订单编?号', CODE, hasDigits(5, 30)],
  ['ticket-number', `ticket[ _-]?(?:number|no\\.?|id)`, '工单编?号', CODE, hasDigits(4, 30)],
  ['contract-number', `contract${NUMBER}`, '合同编?号', CODE, hasDigits(4, 30)],
];

const BETWEEN = raw`(?:\\?["'*]){0,2}[ \t]{0,3}(?:[:=#.是为]|is |was )?[ \t*#]{0,4}\\?["']?`;
const labelOf = (english: string, chinese: string) => raw`(?:(?<![a-z])(?:${english})(?!(?<=[a-z])[a-z])|${chinese})`;

/** Whether a text has any label with a number soon after it. Most have none, and are spared a search for each. */
export const ANY_LABEL = new RegExp(
  raw`(?:${LABELLED.map(([, english, chinese]) => `${english}|${chinese}`).join('|')})[^\n\d]{0,48}\d`,
  'i',
);

export const DETECTORS: readonly Detector[] = [
  ...SHAPES,
  ...LABELLED.map(
    ([kind, english, chinese, value, accepts]): Detector => ({
      kind,
      needs: 'label',
      pattern: new RegExp(raw`${labelOf(english, chinese)}${BETWEEN}(?<value>${value})(?!\w)`, 'gi'),
      accepts,
    }),
  ),
];
