import { CONTROL_SIGNALS } from './control.ts';
import { DEED_SIGNALS } from './deeds.ts';
import { READER_SIGNALS } from './reader.ts';
import type { Signal } from './signal.ts';
import { TRAITS } from './traits.ts';

export const SIGNALS: readonly Signal[] = [...READER_SIGNALS, ...CONTROL_SIGNALS, ...DEED_SIGNALS, ...TRAITS];
