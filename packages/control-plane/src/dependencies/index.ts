export { isMalware } from '@checkrein/hooks-core/dependencies';
export { Osv } from './osv.ts';
export { billOfMaterials, scanDependencies } from './scan.ts';
