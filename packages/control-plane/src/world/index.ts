export { projectRootOf } from '../sessions/session.ts';
export { describeMachine, realWorld } from './real-world.ts';
