import { SearchIcon, XIcon } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { useMessages } from '../i18n/i18n.ts';
import { useShortcuts } from '../keyboard/shortcuts.ts';
import { Button } from '../ui/button.tsx';
import { Code } from '../ui/code.tsx';
import { FILTERS, NO_FILTERS, useAddress } from './address.ts';
import { kindsIn, useKinds } from './kinds.ts';
import { messages } from './messages.ts';

const TYPING_MS = 200;
const PERIODS = ['', '1', '24', '168', '720', 'dates'];

function SearchBox() {
  const t = useMessages(messages);
  const { get, set } = useAddress();
  const searched = get('q');
  /** What is typed, until the address has it. */
  const [typed, setTyped] = useState<string>();
  const box = useRef<HTMLInputElement>(null);
  const timer = useRef<number>(undefined);
  useEffect(() => () => clearTimeout(timer.current), []);
  useShortcuts([{ keys: '/', label: t.search, run: () => box.current?.select() }]);
  function search(q: string) {
    clearTimeout(timer.current);
    set({ q }, { replace: true });
    setTyped(undefined);
  }
  return (
    <div className="search-box">
      <SearchIcon />
      <input
        ref={box}
        type="search"
        aria-label={t.search}
        placeholder={t.searchHint}
        maxLength={500}
        value={typed ?? searched}
        onChange={({ target: { value } }) => {
          setTyped(value);
          clearTimeout(timer.current);
          timer.current = window.setTimeout(search, TYPING_MS, value);
        }}
        onKeyDown={({ key, nativeEvent, currentTarget }) => {
          if (key !== 'Enter' || nativeEvent.isComposing) return;
          search(currentTarget.value);
          // The row keys rest while a field has the focus.
          currentTarget.blur();
        }}
      />
    </div>
  );
}

export function FilterBar() {
  const t = useMessages(messages);
  const { get, set } = useAddress();
  const shown = useKinds();
  const period = get('hours') || (get('from') || get('to') ? 'dates' : '');
  const chips = (['agent', 'session', 'device'] as const).filter(get);
  const [kind, decision] = [get('kind'), get('decision')];
  return (
    <search className="entry-filters">
      <SearchBox />
      <select aria-label={t.verdict} value={decision} onChange={({ target }) => set({ decision: target.value })}>
        {[...new Set([...Object.keys(t.verdicts), decision])].map((value) => (
          <option key={value} value={value}>
            {t.verdicts[value] ?? value}
          </option>
        ))}
      </select>
      <select aria-label={t.kind} value={kind} onChange={({ target }) => set({ kind: target.value })}>
        <option value="">{t.anyKind}</option>
        {kind.includes(',') && (
          <option value={kind}>
            {kind
              .split(',')
              .map((one) => shown(one).label)
              .join(', ')}
          </option>
        )}
        {Object.entries(t.groups).map(([group, label]) => (
          <optgroup key={group} label={label}>
            {kindsIn(group).map((one) => (
              <option key={one} value={one}>
                {shown(one).label}
              </option>
            ))}
          </optgroup>
        ))}
      </select>
      <select
        aria-label={t.period}
        value={period}
        onChange={({ target }) => set({ hours: target.value, from: '', to: '' })}
      >
        {[...new Set([...PERIODS, period])].map((value) => (
          <option key={value} value={value}>
            {t.periods[value] ?? `${value} h`}
          </option>
        ))}
      </select>
      {(period === 'dates' || chips.length > 0) && (
        <div className="row">
          {period === 'dates' &&
            (['from', 'to'] as const).map((name) => (
              <label key={name} className="row">
                {t[name]}
                <input
                  type="date"
                  max="9998-12-31"
                  value={get(name)}
                  onChange={({ target }) => set({ hours: 'dates', [name]: target.value }, { replace: true })}
                />
              </label>
            ))}
          {chips.map((name) => (
            <Button key={name} className="chip" title={t.remove(t[name])} onClick={() => set({ [name]: '' })}>
              {t[name]} <Code text={get(name)} /> <XIcon />
            </Button>
          ))}
        </div>
      )}
    </search>
  );
}

export function ClearFilters({ tone }: { tone?: 'ghost' }) {
  const t = useMessages(messages);
  const { get, set } = useAddress();
  if (!FILTERS.some(get)) return null;
  return (
    <Button tone={tone} onClick={() => set(NO_FILTERS)}>
      {t.clear}
    </Button>
  );
}
