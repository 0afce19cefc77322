export { type RecordedCall, TranscriptReader } from './reader.ts';
export { userMessageIn } from './user-messages.ts';
