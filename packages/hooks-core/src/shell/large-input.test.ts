import { expect, test } from 'vitest';
import { check, rulesFor } from '../../test/example-world.ts';

const repeated = (count, item, separator = '\n') => Array.from({ length: count }, (_, n) => item(n)).join(separator);
const results = repeated(16, (n) => `if grep -q x f${n}; then r${n}=ok; else r${n}=bad; fi`);
const everyResult = repeated(16, (n) => `/tmp/$r${n}`, ' ');

test.each(
  Object.entries({
    'a 200 KB here-document': `cat > docs/a.md <<'EOF'\n${'never run rm -rf /\n'.repeat(11_000)}EOF`,
    'a list of 2,000 files': `rm -f ${repeated(2000, (n) => `dist/chunk-${n}.js`, ' ')}`,
    'a 300-line script': repeated(300, (n) => `v${n}=$(date); if [ -f f${n} ]; then sed -i "s/a/$v${n}/" f${n}; fi`),
    'a command with many two-valued variables': `${results}\necho ${everyResult}`,
  }),
)('%s passes', (_, command) => expect(rulesFor(command)).toEqual([]));

test('each value is judged when there are too many combinations', () => {
  const command = `${results}\nif [ -d a ]; then last=dist; else last=.git; fi\nrm -rf ${everyResult} "$last"`;
  expect(rulesFor(command)).toContain('delete-project');
});

test('deep substitutions around long text are refused before each level is scanned', () => {
  const [{ subject }] = check(`echo ${'<('.repeat(50)}${'a '.repeat(100_000)}${')'.repeat(50)}`).findings;
  expect(subject).toBe('its substitutions nest too deeply for their length');
});

test('long text costs steps each time that a loop repeats it', () => {
  expect(rulesFor(`for i in ${'1 '.repeat(10_000)}; do grep '${'y'.repeat(100_000)}' x; done`)).toEqual(['unanalysed']);
});
