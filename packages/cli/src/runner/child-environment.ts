/** With the URL and no key, a runner inside the child fails, where it would else turn to the local daemon's policy. */
const HARMLESS = ['CHECKREIN_URL', 'CHECKREIN_AGENT_ID', 'CHECKREIN_JOB', 'CHECKREIN_INCOGNITO'];
const KEY = /oc_live_[\w-]{16}/;
/** A shorter key, such as "dev", can be part of any value by chance. */
const MIN_TELLING_LENGTH = 12;

const isOurs = (name: string) => /^(CHECKREIN|DASHCLAW)_/.test(name) && !HARMLESS.includes(name);

/** The caller's environment without Checkrein's credentials, under whatever name a key is held. */
export function childEnvironment(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const keys = Object.entries(env).flatMap(
    ([name, value]) => (isOurs(name) && name.endsWith('_KEY') && value?.trim()) || [],
  );
  const holdsKey = (value = '') =>
    KEY.test(value) || keys.some((key) => (key.length < MIN_TELLING_LENGTH ? value === key : value.includes(key)));
  return Object.fromEntries(Object.entries(env).filter(([name, value]) => !isOurs(name) && !holdsKey(value)));
}
