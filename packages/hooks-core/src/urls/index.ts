export { isOnDomain, placeOf, rangeOf } from './address.ts';
export { leakInUrl } from './leaks.ts';
export { partsOf } from './url-parts.ts';
