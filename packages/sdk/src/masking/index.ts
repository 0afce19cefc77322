export { maskerOf, maskingStream } from './mask.ts';
