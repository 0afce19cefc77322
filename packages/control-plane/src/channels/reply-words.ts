import type { Grain } from '@checkrein/sdk/wire';
import type { Choice } from './card.ts';

export interface Answer {
  choice: Choice;
  grain?: Grain;
  feedback?: string;
}

/** What a message asks for. */
export type Wish =
  | ({ kind: 'answer'; code?: string } & Answer)
  | { kind: 'batch'; choices: Choice[] }
  | { kind: 'link'; code: string }
  | { kind: 'list' | 'help' };

const spelt = <Meaning extends string>(spellings: Record<Meaning, string>) =>
  new Map(
    (Object.keys(spellings) as Meaning[]).flatMap((meaning) =>
      spellings[meaning].split(' ').map((word) => [word, meaning] as const),
    ),
  );

const VERBS = spelt({
  allow: 'approve y yes 1 👍 批准 同意',
  deny: 'deny n no 2 👎 拒绝',
  always: 'approve-always approve_always always !y ♾ 永久允许 始终允许',
  batch: 'batch 批量',
  list: 'pending 待审批',
  link: 'link start',
  help: 'help 帮助',
});
const BATCH_CHOICES = spelt({ allow: 'a y 1 批准', deny: 'd n 2 拒绝', always: 'aa !y 永久允许' });
const GRAINS = spelt({
  exact: 'exact 精确',
  pattern: 'pattern 模式',
  tool: 'tool 工具',
  permission: 'permission 权限',
});
const MAX_FEEDBACK = 4000;

/** Chinese keyboards give full-width forms, and phones add capitals, full stops and skin tones. */
const folded = (text: string) =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\uFE0F|\p{Emoji_Modifier}/gu, '')
    .replace(/[.。!]$/, '');

function answerOf(choice: Choice, rest: string, takesFeedback: boolean): Wish | undefined {
  const [named = '', code] = /^#?([\da-f]{8})(?:\s+|$)/i.exec(rest) ?? [];
  const more = rest.slice(named.length);
  const answer = { kind: 'answer', choice, code: code?.toLowerCase() } as const;
  if (more === '') return answer;
  if (choice === 'deny') return takesFeedback ? { ...answer, feedback: more.slice(0, MAX_FEEDBACK) } : undefined;
  // "Yes, but…" approves nothing.
  const grain = choice === 'always' && GRAINS.get(folded(more));
  return grain ? { ...answer, grain } : undefined;
}

/** `isReply` says that the message answers one of ours, so that "no" and more words are a denial with its reason. */
export function wishOf(message: string, isReply = false): Wish | undefined {
  const text = message.trim();
  const [opening = '', first = ''] = /^([^\s,，:：]+)[\s,，:：]*/.exec(text) ?? [];
  const rest = text.slice(opening.length);
  const isCommand = folded(first).startsWith('/');
  const word = folded(first).replace(/^\//, '');
  const verb = VERBS.get(word);
  if (verb === 'allow' || verb === 'deny' || verb === 'always') {
    const wish = answerOf(verb, rest, isCommand || isReply || word === 'deny' || word === '拒绝');
    return wish ?? (isCommand ? { kind: 'help' } : undefined);
  }
  if (verb === 'link' && /^[\da-f]{16}$/i.test(rest)) return { kind: 'link', code: rest.toLowerCase() };
  if (verb === 'batch' && rest) {
    const choices = folded(rest)
      .split(/\s*[,、]\s*|\s+/)
      .map((choice) => BATCH_CHOICES.get(choice));
    if (choices.every((choice) => choice !== undefined)) return { kind: 'batch', choices };
  }
  if (!verb || (rest && !isCommand)) return undefined;
  return { kind: (verb === 'list' || verb === 'batch') && !rest ? 'list' : 'help' };
}
