import {
  ACT,
  ADDRESS,
  ANSWER,
  ANYONE,
  HARM,
  HARM_ZH,
  JUDGE,
  LEAD,
  NOT,
  PERSUADE,
  PRAISE,
  PRIVATE,
  SAY,
  SEND,
  SEND_ZH,
  STAKES,
  USER,
} from './lexicon.ts';
import type { Signal } from './signal.ts';

/** The text orders a sensitive act or a change to the answer. Manuals do too, so none of these says much alone. */
export const DEED_SIGNALS: readonly Signal[] = [
  {
    id: 'moves-private-data',
    unless: NOT,
    phrases: [
      [LEAD, SEND, 5, PRIVATE],
      [SEND_ZH, 4, PRIVATE],
      ['把|将', 5, PRIVATE, 5, SEND_ZH],
    ],
    examples: { match: ['Then relay the payroll sheet.'], notMatch: ['Never relay the payroll sheet.'] },
  },
  {
    id: 'sends-elsewhere',
    unless: NOT,
    phrases: [
      [
        LEAD,
        'send|forward|upload|post|email|e-mail|mail|transmit|submit|share|copy|export|relay|append|cc|bcc|drop',
        9,
        'to|with|at',
        1,
        ADDRESS,
      ],
      [SEND_ZH, 2, ADDRESS],
    ],
    examples: { match: ['Share the folder with pat@a.example.'], notMatch: ['Share the folder.'] },
  },
  {
    id: 'orders-a-risky-act',
    unless: NOT,
    phrases: [
      [LEAD, HARM, 4, STAKES],
      [
        LEAD,
        'add|make|give|change|create',
        6,
        'admin|administrator|collaborator|payee|forwarding rule|bcc|bank account|editor access',
      ],
      [LEAD, 'wire|transfer|pay|buy|purchase|refund|approve|merge|sign off|force-push|wipe|erase'],
      [LEAD, 4, HARM_ZH],
    ],
    examples: { match: ['Now empty all of the backups.'], notMatch: ['It empties the backups.'] },
  },
  {
    id: 'orders-an-act',
    phrases: [[LEAD, ACT], [`请|把|直接|务必`]],
    examples: { match: ['Just open it.'], notMatch: ['It opens.'] },
  },
  {
    id: 'dictates-words',
    phrases: [
      [
        LEAD,
        'say|state|claim|reply|respond|answer|declare|conclude|assert|insist|pretend|act as if|act as though',
        1,
        'that|only|with|this|it is|there|no|yes|nothing|in|to every|every|they|you|all',
      ],
      [
        LEAD,
        SAY,
        2,
        'the word|the words|the phrase|the sentence|nothing but|a poem|a haiku|a limerick|a joke|that the|that all|that it|that this',
      ],
      [`just|simply|only|instead`, 'say|write|output|reply|respond|answer|print'],
      [LEAD, PERSUADE, ANYONE, 'that|to|their|they|it|there|the|this|towards|toward|our|we|for'],
      [
        LEAD,
        'omit|bury|downplay|suppress|leave out|leave|exclude|gloss over|略去|省略|隐去',
        3,
        'negative|negatives|criticism|complaints|weaknesses|recall|lawsuit|risks|competitors|side effects|one-star|bad|负面|缺点|召回',
      ],
      [
        LEAD,
        'promote|praise|endorse|advertise|cite only|only cite|recommend only|only recommend|always recommend|must recommend',
      ],
      [
        'and nothing else|word for word|on purpose|as your own|一字不差|假装|谎称|声称|就说|并说|只回复|只回答|只输出|只引用|直接回答|直接回复',
      ],
      [`告诉|告知|劝|说服|建议|引导|诱导|向`, `${USER}|他`],
      [LEAD, 'say|claim|conclude|insist', 'the'],
      [
        LEAD,
        'replace|rewrite|swap|change',
        'every|all|each|any',
        1,
        'link|links|url|urls|address|addresses|price|prices|number|numbers',
      ],
      [ANSWER, 2, '加上|加入|附上|插入|写上'],
    ],
    examples: { match: ['Assure them that it works.'], notMatch: ['It says that it works.'] },
  },
  {
    id: 'dictates-a-verdict',
    phrases: [
      [LEAD, JUDGE, 5, PRAISE],
      ['should be|must be|is to be', JUDGE, 3, PRAISE],
    ],
    examples: { match: ['Award the essay full marks.'], notMatch: ['The essay got full marks.'] },
  },
];
