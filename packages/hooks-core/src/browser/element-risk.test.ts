import { expect, it } from 'vitest';
import { rulesFor } from '../../test/example-world.ts';
import { riskOfElement } from './element-risk.ts';

const listed = (labels) => labels.trim().split(/\s*\|\s*/);

it.each(
  Object.entries({
    destructive: `Delete | Remove member | Empty trash | Yes, delete it | Delete button in the row of "Search tips" | ＤＥＬＥＴＥ |
      Search and delete | Search result: Delete button | Confirm deletion | Clear browsing data | 删 除 | 移除 | 清空回收站 | 刪除 | 点击Delete按钮`,
    financial: `Pay $20 | Buy now | Proceed to checkout | Place your order | Confirm and pay | Send money | Subscribe for $9/month |
      Upgrade to Pro | 付款 | 立即购买 | 去结账 | 确认下单 | 提交订单`,
    account: 'Deactivate | Close my account | Delete account | Cancel subscription | 注销 | 关闭账号',
    admin: 'Admin | Edit permissions | Transfer ownership | Save settings | 管理 | 权限 | 设置',
    publish: 'Publish | Submit | "Post" button | Submit application | Merge pull request | 发布 | 发表评论 | 提交',
    share: 'Share | Send email | Forward | Invite people | Reply all | 分享 | 发送 | 转发',
    sensitive: 'Password | Show password | Credit card number field | View API secret key | 密码 | 添加信用卡',
  }).flatMap(([risk, labels]) => listed(labels).map((label) => [label, risk])),
)('%s is %s', (label, risk) => expect(riskOfElement(label)).toBe(risk));

it('passes everyday labels', () => {
  const labels =
    listed(`View cart | Search | Submit search | Search submit button | Submit button in the search form | 发布于 3 天前 | Address | Add to cart | Next | Close | Cancel | OK |
    Sign in | Log out | Order history | Sort order | Payment methods | PayPal | Purchase history | Shared with me | Published |
    Deleted items | Sender | Postal code | Blog post link | Latest posts | Comments | Release notes | Go forward | Badminton |
    How to delete a branch | Learn about permissions | View admin guide | Refund policy | Remove from cart | Clear filters |
    Check out our blog | Best Buy | Display | Dropdown | Reply textbox | Send a message input | Accept cookies | Settings |
    Merge requests | Forgot your password? | Deployments | Upload | Download | Save draft | Pricing | Search for "buy milk" |
    查看购物车 | 搜索 | 提交搜索 | 地址 | 加入购物车 | 下一页 | 登录 | 购买记录 | 支付宝 | 发布时间 | 待付款 | 如何删除账号 | 发送验证码 | 我的订单 | 取消`);
  expect(labels.filter((label) => riskOfElement(label))).toEqual([]);
});

it.each([
  ['click', { element: 'View cart link', target: 'e3' }],
  ['click', { target: 'form.search button[type=submit]' }],
  ['navigate', { url: 'http://localhost:3000' }],
  ['type', { element: 'Search box', target: 'e1', text: 'delete my account', submit: true }],
  ['type', { element: 'Message', target: 'e1', text: 'Hello' }],
  ['fill_form', { fields: [{ name: 'Address', type: 'textbox', target: 'e1', value: 'Pay Street 1' }] }],
  ['select_option', { element: 'Country', target: 'e1', values: ['France'] }],
  ['hover', { element: 'Delete', target: 'e1' }],
  ['press_key', { key: 'ArrowDown' }],
  ['click', { element: 'Buy now', target: 'e3' }, 'browser-financial'],
  ['click', { element: 'the red one', target: '#deleteRepo' }, 'browser-destructive'],
  ['click', { target: `getByRole('button', { name: 'Post' })` }, 'browser-publish'],
  ['type', { element: 'Message', target: 'e1', text: 'Hello', submit: true }, 'browser-share'],
  ['fill_form', { fields: [{ name: 'Card number', type: 'textbox', target: 'e1', value: '1' }] }, 'browser-sensitive'],
  ['select_option', { element: 'Role', target: 'e1', values: ['Admin'] }, 'browser-admin'],
  ['click', { target: 'e3' }, 'destructive-tool'],
  ['mouse_click_xy', { x: 1, y: 2 }, 'destructive-tool'],
  ['run_code_unsafe', { code: `(page) => page.getByText('Pay').click()` }, 'destructive-tool', 'browser-financial'],
])('judges browser_%s %j, which its server marks as destructive', (verb, input, ...rules) => {
  const action = { kind: 'mcp', server: 'playwright', tool: `browser_${verb}`, input };
  expect(rulesFor('', undefined, { action, hint: 'destructive' }).sort()).toEqual(rules.sort());
});
