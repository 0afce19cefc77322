export { adviceOn, adviceOnOriginal, withheld, withheldFor } from './advice.ts';
export { stops } from './finding.ts';
export { liveTexts } from './live-texts.ts';
export { type Origin, originOf } from './origin.ts';
export { mayHoldMarker, Placeholders, tagsIn } from './placeholders.ts';
export { screenPrompt } from './prompt.ts';
export { type Screened, screenTexts } from './screen.ts';
export { type Leaf, mapTexts, textsOf, withTexts } from './texts.ts';
export { NOT_A_VALUE, standInObjection, WRITE_BACK_RULE, writeBack } from './write-back.ts';
