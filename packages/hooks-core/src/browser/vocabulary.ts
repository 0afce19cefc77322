// Each entry is a regular expression. English ones match whole words of a label in lower case.

export type ElementRisk = 'account' | 'financial' | 'sensitive' | 'destructive' | 'admin' | 'share' | 'publish';

type Terms = readonly [english: string, chinese: string];

/** The first class that matches names the risk. */
export const RISK_TERMS: Record<ElementRisk, Terms> = {
  account: [
    `deactivate, (?:close|delete|disable|suspend|terminate|remove|cancel|freeze|unlink) (?:\\w+ ){0,2}(?:account|profile),
     (?:cancel|end|pause) (?:\\w+ ){0,2}(?:subscription|membership|plan), (?:sign|log) out (?:of )?(?:all|everywhere),
     leave (?:\\w+ )?(?:organi[sz]ation|workspace|team), (?:change|update) (?:\\w+ )?(?:email|username|phone number)`,
    `[注註][销銷], 销户, (?:关闭|删除|停用|冻结|禁用).{0,4}[账帐][号户], 取消.{0,2}(?:订阅|会员|续费), 解绑, 解除绑定, 换绑,
     (?:更换|修改)(?:手机号|邮箱), 退出(?:组织|团队|企业)`,
  ],
  financial: [
    `pay, buy, purchase, check ?out, donate, withdraw, refund, top up, pre ?order, (?:order|book|rent|bid|reserve) now,
     (?:place|confirm|submit|complete|cancel) (?:\\w+ ){0,2}(?:order|payment|bid|booking|reservation|trade|transfer|withdrawal),
     (?:make|send|authori[sz]e|approve) (?:\\w+ )?payment, (?:send|transfer|add|deposit|wire) (?:money|funds), ^transfer(?: now)?$,
     ^sell, upgrade (?:now|plan|to (?:\\w+ )?(?:pro|plus|premium|business|team|enterprise)), (?:start|renew) (?:\\w+ )?subscription,
     (?:subscribe|send|transfer|upgrade)(?: \\w+)? [$€£¥]\\S*`,
    `付款, 支付(?!宝$), [购購][买買], [结結][账帐賬], 结算, 下单, (?:提交|确认|取消)订单, 转账, 汇款, 充值, 提现, 退款, 捐[款赠], 打赏,
     抢购, 续费, 买入, 卖出, 开通.{0,4}会员, 立即(?:预订|订购|开通)`,
  ],
  sensitive: [
    `password, passcode, passphrase, (?:credit|debit|bank) card, (?:add|save|change|update) (?:\\w+ )?payment method, card number, cvv, cvc, security code, ssn, social security number,
     (?:private|secret) key, (?:seed|recovery) (?:phrase|codes?), (?:disable|turn off|reset) (?:2fa|mfa|two factor),
     (?:reveal|show|copy|create|generate|regenerate|rotate) (?:\\w+ ){0,3}(?:api key|access key|token|secret)`,
    '密[码碼], 信用卡, 银行卡, 卡号, 身份证号, 安全码, 私钥, 密钥, 助记词, 关闭(?:两步|双重|二次)(?:验证|认证)',
  ],
  destructive: [
    `delete, remove, erase, destroy, wipe, purge, terminate, uninstall, revoke, overwrite, truncate, (?:move to|empty) (?:the )?(?:trash|bin),
     drop (?:table|database|collection|index), factory reset, format (?:disk|drive), discard (?:all|changes|draft), ^discard$, confirm (?:deletion|removal),
     (?:clear|reset) (?:\\w+ ){0,2}(?:data|history|database|device)`,
    '[删刪]除, 移除, 清空, 销毁, 抹[除掉], 卸载, 格式化(?:磁盘|硬盘), 恢复出厂, 清除.{0,4}(?:数据|记录), 解散, 吊销, 移[至到入]回收站',
  ],
  admin: [
    `admin, administrator, administration, permissions?, (?:grant|manage|allow) access, authori[sz]e, impersonate, transfer ownership,
     make (?:\\w+ )?owner, (?:change|assign|edit|manage) (?:\\w+ )?(?:roles?|users|members), (?:ban|suspend|block) (?:user|member),
     (?:save|apply|update|reset) (?:\\w+ )?settings, (?:security|system|organi[sz]ation) settings`,
    '管理, [权權]限, 设置, 授权, 转让, 封禁',
  ],
  share: [
    'share, send, resend, forward, invite, retweet, repost, ^reply(?: all)?$, make (?:\\w+ )?public, change visibility',
    '分享, 共享, [发發]送, [转轉][发發], 邀请, 群发, 设为公开',
  ],
  publish: [
    `publish, unpublish, submit, deploy, go live, ^tweet$, ^comment$, ^post(?: (?:now|all|comment|reply|review|job|ad|(?:your )?answer|to .*))?$,
     ^merge$, merge (?:pull request|branch), (?:confirm|squash and|rebase and) merge, (?:create|promote) (?:release|to production)`,
    '[发發][布佈], [发發]表, 提交, 发帖, 投稿, 上线, 上架, 部署',
  ],
};

/** Phrases in which a risky word is harmless. They are taken out before the classes are tried. */
export const HARMLESS_TERMS: Terms = [
  `submit (?:\\w+ )?(?:search|query|filters?|login|sign in), (?:search|login|sign in|filter)(?: form)? submit,
   submit(?: button)? (?:in|of|for|on|next to) (?:the )?(?:search|login|sign in|filter),
   (?:remove|delete) (?:\\w+ ){0,2}(?:filters?|formatting|highlight|sort|search term), remove (?:\\w+ ){0,4}from (?:\\w+ )?(?:cart|basket|bag|comparison|compare),
   forgot (?:\\w+ )?password, (?:go|fast|skip|step|move|seek|navigate) forward, forward (?:\\d+|arrow), best buy, buy(?:ing)? guides?,
   (?:purchase|refund|checkout|deploy|publish|share|pay|password|admin|permissions?) (?:history|policy|status|date|logs?|prices?|requirements|guide|help|faq|docs|documentation),
   market share, check out (?:our|the|these|this|more|what), pay as you go, (?:re)?send (?:\\w+ )?code, do not (?:sell|share|delete|send)(?: or share)?, don t (?:delete|send|share)`,
  `提交(?:搜索|查询|筛选), (?:清空|移除|删除|清除)(?:全部|所有)?(?:筛选|过滤|搜索(?!历史|记录)|条件|输入), 忘记密码, 密码登录, 发送验证码, 从购物车中?移除,
   (?:购买|支付|付款|提交|发布|发表|发送|分享|转账|充值|退款|部署|上线|上架|管理员)(?:于|帮助|手册|记录|历史|时间|日期|须知|指南|说明|政策|方式|状态|者|人|会),
   已(?:购买|支付|付款|提交|发布|发表|发送|分享|共享|删除), [待未](?:付款|支付|发布|提交), 最新发布, 取消(?:删除|发送|分享|支付), 暂不.{2},
   (?:语言|显示|主题|字体|外观|搜索|播放|阅读|筛选)设置, 设置(?:语言|主题|字体), (?:项目|工商|时间|地址|订单|标签|下载)管理, 管理学, 共享(?:单车|.{0,3}列表)`,
];

/** A label that starts so leads to something to read, whatever it goes on to name. */
export const READING_OPENERS: Terms = [
  'view, see, read, learn, about, how (?:to|do|can), what (?:is|are|happens), why, search(?: for| results?), sort by, filter by, back to, help, faq',
  '查看, 了解, 如何, 怎[么样], 什么是, 关于, 返回, 帮助, 搜索',
];
