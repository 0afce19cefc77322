export { type ScreenedMemory, screenMemory } from '../memory/screen-memory.ts';
export { scanText, scanTextInSlices, type TextScanOptions } from '../scanning/scan-text.ts';
export type { TextKind, TextScan, TextVerdict } from '../scanning/verdict.ts';
