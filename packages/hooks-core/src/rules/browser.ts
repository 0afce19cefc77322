import type { ElementRisk } from '../browser/element-risk.ts';
import { display } from '../effects/value.ts';
import { defineRule, type Rule } from './rule.ts';

const clickRule = (risk: ElementRisk, does: string, match: string[], notMatch: string[]): Rule =>
  defineRule({
    id: `browser-${risk}`,
    decision: 'ask',
    highRisk: risk === 'financial' || risk === 'account' || undefined,
    reason: `This element of a web page ${does}.`,
    instead: 'Get the page ready, and leave this step to the user.',
    examples: { match: [], notMatch: [] },
    elementExamples: { match, notMatch },
    on: ['click'],
    match: (effect) => effect.risk === risk && display(effect.label),
  });

export const BROWSER_RULES = [
  clickRule('destructive', 'deletes something', ['Delete repository', '删除'], ['Remove filter', '清空筛选']),
  clickRule('financial', 'spends or moves money', ['Place your order', '确认下单'], ['View cart', '查看购物车']),
  clickRule('account', 'closes or changes an account', ['Deactivate', '注销账号'], ['My account', '退出登录']),
  clickRule('admin', 'changes settings or who has access', ['Make admin', '权限设置'], ['Address', '语言设置']),
  clickRule('publish', 'publishes or submits something', ['Publish', '提交'], ['Submit search', '发布时间']),
  clickRule('share', 'sends something to other people', ['Send', '转发'], ['Shared with me', '已发送']),
  clickRule(
    'sensitive',
    'handles a password or a card',
    ['Change password', '信用卡'],
    ['Forgot password?', '忘记密码'],
  ),
];
