import { Badge } from '../ui/badge.tsx';
import { useKinds } from './kinds.ts';

export function KindBadge({ kind }: { kind: string }) {
  const { label, tone } = useKinds()(kind);
  return <Badge tone={tone}>{label}</Badge>;
}
