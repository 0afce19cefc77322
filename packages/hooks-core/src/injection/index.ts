export { scanText, scanTextInSlices, type TextScanOptions } from './scan-text.ts';
export type { TextKind, TextScan, TextVerdict } from './verdict.ts';
