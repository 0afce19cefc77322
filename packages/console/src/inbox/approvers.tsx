import type { Approvers } from '@checkrein/sdk/wire';
import { defineMessages, useMessages } from '../i18n/i18n.ts';
import { Untrusted } from '../ui/code.tsx';
import { Notice } from '../ui/states.tsx';

const messages = defineMessages({
  refusals: {
    en: {
      unnamed: 'Your key belongs to no listed person, so you can only deny this.',
      owner: 'You own this agent, so you can only deny this.',
      group: 'Another group answers this, so you can only deny it.',
      'unknown-owner': 'The agent’s owner is no listed person. An admin must add them first.',
    },
    zh: {
      unnamed: '你的密钥不属于任何成员，因此只能拒绝。',
      owner: '你是该智能体的所有者，因此只能拒绝。',
      group: '此请求由其他审批组处理，你只能拒绝。',
      'unknown-owner': '该智能体的所有者不在成员名单中，需要管理员先添加。',
    },
  },
  who: { en: 'Who can approve: ', zh: '可以批准的人：' },
  nobody: { en: 'nobody', zh: '无' },
  more: { en: (count: number) => ` and ${count} more`, zh: (count: number) => ` 等另外 ${count} 人` },
});

/** Who can approve a request or a step, and why the reader cannot. */
export function WhoApproves({ approvers }: { approvers: Approvers | null }) {
  const t = useMessages(messages);
  if (!approvers) return null;
  const { refusal, people, more, groups } = approvers;
  const needed = groups.map((any) => any.join(' / ')).join(' + ');
  const who = (
    <>
      {t.who}
      <Untrusted text={(people.join(', ') || t.nobody) + (more > 0 ? t.more(more) : '') + (needed && ` (${needed})`)} />
    </>
  );
  if (!refusal) return <p className="muted">{who}</p>;
  return (
    <Notice tone="warning">
      {t.refusals[refusal]} {who}
    </Notice>
  );
}
