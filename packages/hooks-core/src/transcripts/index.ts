export { type RecordedCall, TranscriptReader } from './reader.ts';
