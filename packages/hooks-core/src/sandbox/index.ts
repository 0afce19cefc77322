export { type Confinement, confine } from './confinement.ts';
