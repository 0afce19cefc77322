export { nearMissOf } from './near-miss.ts';
export { type Inquiry, type Question, type Slopcheck, type Standing, slopcheck } from './slopcheck.ts';
