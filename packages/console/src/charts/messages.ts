import { defineMessages } from '../i18n/i18n.ts';

export const messages = defineMessages({
  asTable: { en: 'Show as a table', zh: '以表格显示' },
});
