import { setting } from './setting.ts';

export const theme = setting<'system' | 'light' | 'dark'>('theme', 'system');

/** Switching back to the system's scheme follows the system again. */
export function switchTheme(): void {
  const system = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  const other = system === 'dark' ? 'light' : 'dark';
  theme.set(theme.get() === other ? 'system' : other);
}
