import { setting, settingNames } from '../../shell/setting.ts';

const PREFIX = 'policy-draft.';

/** A workspace's unsaved policy, as JSON. */
export const storedDraft = (workspace: string) => setting<string>(PREFIX + workspace, 'null');

export const storedDrafts = () =>
  settingNames().flatMap((name) => (name.startsWith(PREFIX) ? storedDraft(name.slice(PREFIX.length)) : []));
