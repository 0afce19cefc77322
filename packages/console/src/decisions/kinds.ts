import type { DecisionKind } from '@checkrein/sdk/wire';
import { language } from '../i18n/i18n.ts';
import type { Tone } from '../ui/badge.tsx';

type Group = 'call' | 'relief' | 'content' | 'answer' | 'outcome' | 'admin';

const KINDS: Record<DecisionKind, [Group, Tone, en: string, zh: string]> = {
  allowed: ['call', 'neutral', 'Allowed', '已允许'],
  observed: ['call', 'neutral', 'Observed', '仅观察'],
  warned: ['call', 'accent', 'Warned', '已警告'],
  'rule-asked': ['call', 'warning', 'Asked by a rule', '规则询问'],
  'high-risk-asked': ['call', 'warning', 'High-risk ask', '高风险询问'],
  'policy-asked': ['call', 'warning', 'Asked by policy', '策略询问'],
  'taint-raised': ['call', 'warning', 'Raised by taint', '污点升级'],
  'floor-denied': ['call', 'danger', 'Denied by a floor', '底线拒绝'],
  'policy-denied': ['call', 'danger', 'Denied by policy', '策略拒绝'],
  halted: ['call', 'danger', 'Halted', '紧急停止'],
  'limit-reached': ['call', 'danger', 'Limit reached', '达到上限'],
  'loop-detected': ['call', 'accent', 'Loop detected', '发现循环'],
  'session-denied': ['call', 'danger', 'Session guard', '会话防护拒绝'],
  'mcp-refused': ['call', 'danger', 'MCP refused', 'MCP 被拒'],
  unreadable: ['call', 'danger', 'Unreadable call', '无法解析'],
  'grant-relieved': ['relief', 'success', 'Allowed by grant', '授权放行'],
  'approval-relieved': ['relief', 'success', 'Approved earlier', '此前已批准'],
  'plan-relieved': ['relief', 'success', 'Allowed by plan', '计划放行'],
  'undo-relieved': ['relief', 'success', 'Covered by undo', '可撤销放行'],
  'pause-relieved': ['relief', 'accent', 'Pause or yolo', '暂停或 yolo'],
  'reviewer-allowed': ['relief', 'success', 'Reviewer allowed', '审查模型放行'],
  'reviewer-denied': ['relief', 'danger', 'Reviewer denied', '审查模型反对'],
  'secret-redacted': ['content', 'accent', 'Secret redacted', '密钥已脱敏'],
  'secret-flagged': ['content', 'warning', 'Secret found', '发现密钥'],
  'injection-flagged': ['content', 'warning', 'Injection found', '发现注入'],
  'injection-blocked': ['content', 'danger', 'Injection blocked', '注入已拦截'],
  'content-flagged': ['content', 'accent', 'Content flagged', '内容已标记'],
  'content-blocked': ['content', 'danger', 'Content blocked', '内容已拦截'],
  'outbound-refused': ['content', 'danger', 'Outbound refused', '外发被拒'],
  'credential-released': ['content', 'neutral', 'Credential used', '凭据已发放'],
  'credential-refused': ['content', 'danger', 'Credential refused', '凭据被拒'],
  'skill-scanned': ['content', 'neutral', 'Skill scanned', '技能已扫描'],
  'skill-quarantined': ['content', 'danger', 'Skill quarantined', '技能已隔离'],
  'team-requested': ['answer', 'neutral', 'Sent to the team', '已提交团队'],
  approved: ['answer', 'success', 'Approved', '已批准'],
  'override-once': ['answer', 'success', 'Overridden once', '单次否决审查'],
  edited: ['answer', 'success', 'Edited', '修改后批准'],
  denied: ['answer', 'danger', 'Denied', '已拒绝'],
  'timed-out': ['answer', 'neutral', 'Timed out', '已超时'],
  'plan-submitted': ['answer', 'warning', 'Plan submitted', '计划已提交'],
  'plan-approved': ['answer', 'success', 'Plan approved', '计划已批准'],
  'plan-denied': ['answer', 'danger', 'Plan denied', '计划已拒绝'],
  'plan-updated': ['answer', 'neutral', 'Plan updated', '计划已更新'],
  claimed: ['outcome', 'neutral', 'Claimed', '已认领'],
  'claim-refused': ['outcome', 'danger', 'Claim refused', '认领被拒'],
  completed: ['outcome', 'neutral', 'Completed', '已完成'],
  failed: ['outcome', 'danger', 'Failed', '已失败'],
  abandoned: ['outcome', 'neutral', 'Abandoned', '已中止'],
  'ran-despite': ['outcome', 'danger', 'Ran despite a stop', '拦截后仍执行'],
  'signed-in': ['admin', 'neutral', 'Signed in', '已登录'],
  'sign-in-failed': ['admin', 'danger', 'Sign-in failed', '登录失败'],
  'tamper-blocked': ['admin', 'danger', 'Tampering blocked', '篡改已拦截'],
  undone: ['admin', 'accent', 'Undone', '已撤销'],
  'policy-changed': ['admin', 'accent', 'Policy changed', '策略已更改'],
  'grant-changed': ['admin', 'accent', 'Grant changed', '授权已更改'],
  'controls-changed': ['admin', 'accent', 'Controls changed', '控制已更改'],
  'device-changed': ['admin', 'accent', 'Device changed', '设备已更改'],
  'device-alert': ['admin', 'warning', 'Device alert', '设备告警'],
  'alert-raised': ['admin', 'danger', 'Alert raised', '产生告警'],
  'alert-ended': ['admin', 'neutral', 'Alert ended', '告警结束'],
  'settings-changed': ['admin', 'accent', 'Settings changed', '设置已更改'],
};

export const isKind = (name: string): name is DecisionKind => Object.hasOwn(KINDS, name);

export const kindsIn = (group: string) =>
  (Object.keys(KINDS) as DecisionKind[]).filter((kind) => KINDS[kind][0] === group);

/** How a kind is shown. One that a newer laptop sent, or that a damaged row has, keeps its own name. */
export function useKinds(): (kind: string) => { label: string; tone: Tone } {
  const isChinese = language.useValue() === 'zh';
  return (kind) => {
    const [, tone, en, zh] = isKind(kind) ? KINDS[kind] : ([kind, 'neutral', kind, kind] as const);
    return { label: isChinese ? zh : en, tone };
  };
}
