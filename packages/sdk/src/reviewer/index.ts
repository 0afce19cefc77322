export { ModelClient } from './model-client.ts';
export { urlOf } from './protocols.ts';
export { type DenialStore, Reviewer } from './reviewer.ts';
