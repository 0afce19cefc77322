import type { Page } from 'playwright-core';
import { button } from './inbox.ts';

export const open = (page: Page, name: string) => page.getByRole('tab', { name, exact: true }).click();
export const field = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true });

/** Submits the open dialog, and waits for it to close. */
export async function confirm(page: Page, label: string) {
  await button(page.getByRole('dialog'), label).click();
  await button(page.getByRole('dialog'), label).waitFor({ state: 'detached' });
}
