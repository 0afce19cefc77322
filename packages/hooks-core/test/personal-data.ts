// Made-up personal data. Check digits are worked out here by other means than the detectors'.

export function personalData(seed: number) {
  let state = seed;
  const below = (limit: number) => {
    state = (Math.imul(state, 1103515245) + 12345) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
  const pick = <Item>(items: ArrayLike<Item>) => items[below(items.length)] as Item;
  const word = (words: string) => pick(words.split('|'));
  const digits = (count: number) => Array.from({ length: count }, () => below(10)).join('');
  const two = (limit: number) => String(1 + below(limit)).padStart(2, '0');
  const grouped = (text: string, gap: string) => text.replace(/.{4}(?!$)/g, `$&${gap}`);
  const weighted = (text: string, weights: number[], alphabet = '0123456789') =>
    weights.reduce((sum, weight, at) => sum + weight * alphabet.indexOf(text.charAt(at)), 0);

  function luhn(body: string) {
    const doubled = [...body].reverse().map((digit, at) => (at % 2 ? digit : String(+digit * 2)));
    return body + ((10 - ([...doubled.join('')].reduce((sum, digit) => sum + +digit, 0) % 10)) % 10);
  }
  function iban() {
    const [country, account] = pick([
      ['DE', digits(18)],
      ['GB', `NWBK${digits(14)}`],
      ['FR', digits(23)],
      ['NL', `ABNA${digits(10)}`],
      ['ES', digits(20)],
      ['NO', digits(11)],
    ]);
    const number = BigInt(`${account}${country}00`.replace(/[A-Z]/g, (letter) => String(letter.charCodeAt(0) - 55)));
    return grouped(country + String(98n - (number % 97n)).padStart(2, '0') + account, word('| '));
  }
  function chineseId() {
    const body = `${word('110105|310104|440305|510107')}${1950 + below(60)}${two(12)}${two(28)}${digits(3)}`;
    return body + '10X98765432'[weighted(body, [7, 9, 10, 5, 8, 4, 2, 1, 6, 3, 7, 9, 10, 5, 8, 4, 2]) % 11];
  }
  function creditCode() {
    const alphabet = '0123456789ABCDEFGHJKLMNPQRTUWXY';
    const body = `91440300MA${Array.from({ length: 7 }, () => pick(alphabet)).join('')}`;
    const sum = weighted(body, [1, 3, 9, 27, 19, 26, 16, 17, 20, 29, 25, 13, 8, 24, 10, 30, 28], alphabet);
    return body + alphabet[(31 - (sum % 31)) % 31];
  }
  function ups() {
    const body = digits(15);
    return `1Z${body}${(10 - (weighted(body, [1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1]) % 10)) % 10}`;
  }
  const date = () =>
    pick([
      `19${digits(2)}-${two(12)}-${two(28)}`,
      `March ${1 + below(28)}, 19${digits(2)}`,
      `19${digits(2)}年${1 + below(12)}月${1 + below(28)}日`,
    ]);

  /** By rule: a value, and the labels of which it needs one. */
  const KINDS: Record<string, [make: () => string, labels?: string]> = {
    email: [
      () =>
        `${word('ann|li.wei|j_smith+news|tom|nina')}${digits(below(4))}@${word('gmail.com|163.com|mail.acme.co.uk|qq.com')}`,
    ],
    phone: [
      () =>
        pick([
          `1${word('38|59|86|77')}${digits(8)}`,
          `138 ${digits(4)} ${digits(4)}`,
          `+86 139${digits(8)}`,
          `(415) 2${digits(2)}-${digits(4)}`,
          `212-7${digits(2)}-${digits(4)}`,
          `+44 20 7${digits(3)} ${digits(4)}`,
          `+1415${digits(7)}`,
        ]),
    ],
    card: [
      () =>
        grouped(
          luhn(pick([`4${digits(14)}`, `5${1 + below(5)}${digits(13)}`, `62${digits(13)}`, `622${digits(15)}`])),
          word('| |-'),
        ),
    ],
    'bank-account': [iban],
    'chinese-id': [chineseId],
    ssn: [() => `${100 + below(500)}-${two(99)}-${1000 + below(9000)}`],
    passport: [
      () => pick([`E${digits(8)}`, `EA${digits(7)}`, digits(9), `C0${digits(1)}X${digits(5)}`]),
      'Passport No. |passport_number=|passport is |护照号码：|护照号',
    ],
    address: [
      () =>
        pick([
          `${1 + below(9999)} ${word('Maple|North Lake|5th')} ${word('Street|Ave|Road')}, Springfield, IL 6${digits(4)}`,
          `${word('北京市朝阳区建国路|广东省深圳市南山区科技南路|上海市浦东新区世纪大道')}${1 + below(999)}号${word('|3号楼502室')}`,
        ]),
    ],
    'tracking-number': [() => pick([ups(), `SF${digits(13)}`])],
    'private-ip': [() => `${word('10.3|192.168|172.20')}.${below(256)}.${1 + below(254)}`],
    'birth-date': [date, 'DOB: |date_of_birth: |born on |出生日期：'],
    'licence-plate': [() => `${pick('京沪粤浙')}${pick('ABC')}${pick('DF8')}${digits(4)}`],
    'tax-id': [creditCode],
    'employee-id': [() => `E${digits(5)}`, 'Employee ID: |工号'],
    'customer-id': [() => `C-${digits(6)}`, 'customer number |客户编号：'],
    'order-number': [() => digits(12), 'Order #|订单号：'],
    'ticket-number': [() => `INC${digits(7)}`, 'Ticket no. |工单号'],
    'contract-number': [() => `HT-2024-${digits(4)}`, 'Contract No. |合同编号：'],
  };
  const SETTINGS = [
    'Please note «», thanks.',
    'It is «».',
    '请记下«»谢谢',
    '资料：«»。',
    '{"note":"«»"}',
    '{"note":"one\\n«»\\ntwo"}',
    '17,Ann,«»,active',
    '| Ann | «» |',
    'INFO user=ann value=«» ok',
    '<td>«»</td>',
    'a\r\n«»\r\nb',
  ];

  return {
    rules: Object.keys(KINDS),
    sample(rule: string) {
      const [make, labels = ''] = KINDS[rule] ?? [() => ''];
      const [value, [before = '', after = '']] = [make(), pick(SETTINGS).split('«»')];
      const lead = before + word(labels);
      return { text: lead + value + after, start: lead.length, end: lead.length + value.length, value };
    },
  };
}
