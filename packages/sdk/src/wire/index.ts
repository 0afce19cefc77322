export * from './act.ts';
export * from './actions.ts';
export * from './approvals.ts';
export * from './fields.ts';
export * from './guard.ts';
export * from './keys.ts';
export * from './plans.ts';
