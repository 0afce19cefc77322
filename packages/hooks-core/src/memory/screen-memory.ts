import { redact } from '../redaction/redact.ts';
import type { ScanFinding } from '../scanning/finding.ts';
import { scanText } from '../scanning/scan-text.ts';

export interface ScreenedMemory {
  /** The worst that holds. `redacted` means that a secret was taken out. */
  status: 'clean' | 'redacted' | 'warn' | 'blocked';
  /** The text that may be stored. Empty if it is blocked. */
  content: string;
  findings: ScanFinding[];
}

/** An approver must see all that a model will later read. Joiners stay, as emoji and some scripts need them. */
const INVISIBLE = /(?![\n\t\u200c\u200d])[\p{Cc}\p{Cf}]/gu;

/** Every write and every approver's edit comes through here. */
export function screenMemory(given: string): ScreenedMemory {
  const visible = given.replace(INVISIBLE, '').trim();
  const content = redact(visible);
  const { verdict, findings } = scanText(given, { source: 'memory', kind: 'instructions' });
  if (verdict === 'block') return { status: 'blocked', content: '', findings };
  return { status: verdict === 'warn' ? 'warn' : content === visible ? 'clean' : 'redacted', content, findings };
}
