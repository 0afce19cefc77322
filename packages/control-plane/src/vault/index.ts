export { keyFileIn, MasterKeys } from './master-keys.ts';
