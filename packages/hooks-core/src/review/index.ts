export {
  ANSWER_SCHEMA,
  INSTRUCTIONS,
  lineOf,
  MAX_EARLIER_CALLS,
  MAX_MESSAGES,
  questionFor,
  readAnswer,
  shownMessages,
} from './question.ts';
export { type Denials, denialsAfter, NO_DENIALS, suspension } from './suspension.ts';
