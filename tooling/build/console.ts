import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build, type Metafile } from 'esbuild';
import { noteLicenses } from './licenses.ts';

const ASSETS = '/assets';

const urlOf = (path: string) => `${ASSETS}/${basename(path)}`;

/** The page that loads the app. Whatever the first screen needs is asked for at once. */
function pageFor({ outputs }: Metafile): { html: string; styles: string } {
  const outputOf = (source: string) =>
    Object.entries(outputs).find(([, { entryPoint }]) => entryPoint?.endsWith(source));
  const [script = '', { cssBundle: styles = '' } = {}] = outputOf('/main.tsx') ?? [];
  const first = new Set([script, outputOf('/inbox-page.tsx')?.[0] ?? script]);
  for (const file of first) {
    for (const { path, kind } of outputs[file]?.imports ?? []) if (kind === 'import-statement') first.add(path);
  }
  const html = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Checkrein</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="${urlOf(styles)}">
${[...first].map((file) => `<link rel="modulepreload" href="${urlOf(file)}">`).join('\n')}
<script type="module" src="${urlOf(script)}"></script>
<div id="root"></div>
<noscript>The console needs JavaScript.</noscript>
</html>
`;
  return { html, styles: basename(styles) };
}

/** Bundles the console into one folder of gzipped files, split at each page. */
export async function bundleConsole(source: string, outdir: string): Promise<void> {
  const { outputFiles, metafile } = await build({
    entryPoints: [source],
    outdir,
    write: false,
    metafile: true,
    bundle: true,
    splitting: true,
    minify: true,
    format: 'esm',
    charset: 'utf8',
    target: ['chrome123', 'firefox120', 'safari17.5'],
    entryNames: '[name]-[hash]',
    loader: { '.woff2': 'file' },
    plugins: [noteLicenses],
    logLevel: 'warning',
  });
  const { html, styles } = pageFor(metafile);
  mkdirSync(outdir);
  const write = (name: string, content: string | Uint8Array) =>
    writeFileSync(join(outdir, `${name}.gz`), gzipSync(content));
  write('index.html', html);
  for (const { path, contents } of outputFiles) {
    // The entry's style sheet holds those of the pages too.
    if (!path.endsWith('.css') || basename(path) === styles) write(basename(path), contents);
  }
}
