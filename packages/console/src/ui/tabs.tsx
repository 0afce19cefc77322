import { Tabs as Base } from '@base-ui/react/tabs';
import type { ReactNode } from 'react';
import { useLocation, useParams } from 'wouter';

interface TabsProps {
  label: string;
  /** The page's address. Its route must end in `/:tab?`. */
  base: string;
  tabs: { id: string; label: string; content: ReactNode }[];
}

/** On a phone the list scrolls sideways. */
const reveal = (tab: HTMLElement | null) => void tab?.scrollIntoView({ block: 'nearest', inline: 'center' });

/** The chosen tab is in the address, so it can be linked and outlasts a reload. Only its content is mounted. */
export function Tabs({ label, base, tabs }: TabsProps) {
  const { tab } = useParams();
  const [, navigate] = useLocation();
  const chosen = tabs.find(({ id }) => id === tab) ?? tabs[0];
  return (
    <Base.Root className="stack" value={chosen?.id} onValueChange={(id) => navigate(`${base}/${id}`)}>
      <Base.List className="tabs" aria-label={label}>
        {tabs.map(({ id, label }) => (
          <Base.Tab key={id} value={id} ref={id === chosen?.id ? reveal : undefined}>
            {label}
          </Base.Tab>
        ))}
      </Base.List>
      {tabs.map(({ id, content }) => (
        <Base.Panel key={id} value={id} className="stack">
          {content}
        </Base.Panel>
      ))}
    </Base.Root>
  );
}
