// A backup is a private folder of files, and a manifest with their hashes. It gets its name only once it is whole.
import { createHash } from 'node:crypto';
import {
  createReadStream,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { open } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import * as z from 'zod';
import type { Credential } from './credentials.ts';
import { filesIn } from './files.ts';

const MANIFEST = 'backup.json';

const manifestSchema = z.object({
  format: z.literal(1),
  of: z.enum(['machine', 'server']),
  at: z.string(),
  /** SHA-256 by path. */
  files: z.record(z.string(), z.string()),
});

type Manifest = z.infer<typeof manifestSchema>;

export interface BackupReport {
  folder: string;
  /** When the backup was made. */
  at: string;
  files: number;
  bytes: number;
}

export interface RestoreReport extends BackupReport {
  /** What works again, though it may have been revoked since the backup. */
  unconfirmed: Credential[];
  /** The backup of the server whose place it took. */
  replaced?: string;
}

async function hashOf(path: string): Promise<string> {
  const hash = createHash('sha256');
  await pipeline(createReadStream(path), hash);
  return hash.digest('hex');
}

function reportOf(folder: string, { at, files }: Manifest): BackupReport {
  const sizes = Object.keys(files).map((file) => statSync(join(folder, file)).size);
  return { folder, at, files: sizes.length, bytes: sizes.reduce((sum, size) => sum + size, 0) };
}

/** Lets `fill` write a folder aside, which then takes the place of a missing or empty one. */
export async function createWhole(folder: string, fill: (draft: string) => Promise<void>): Promise<void> {
  if (existsSync(folder) && (!statSync(folder).isDirectory() || readdirSync(folder).length > 0))
    throw new Error(`${folder} is not an empty folder. Nothing in it was changed.`);
  mkdirSync(dirname(folder), { recursive: true });
  const draft = mkdtempSync(`${folder}.partial-`);
  try {
    await fill(draft);
    for (const path of filesIn(draft)) {
      const file = await open(join(draft, path));
      await file.sync().finally(() => file.close());
    }
    renameSync(draft, folder);
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}

export async function writeBackup(
  folder: string,
  of: Manifest['of'],
  fill: (draft: string) => Promise<void>,
): Promise<BackupReport> {
  const manifest: Manifest = { format: 1, of, at: new Date().toISOString(), files: {} };
  await createWhole(folder, async (draft) => {
    await fill(draft);
    for (const file of filesIn(draft)) manifest.files[file] = await hashOf(join(draft, file));
    writeFileSync(join(draft, MANIFEST), `${JSON.stringify(manifest, null, 2)}\n`, { mode: 0o600 });
  });
  return reportOf(folder, manifest);
}

function manifestIn(folder: string): Manifest {
  const path = join(folder, MANIFEST);
  if (!existsSync(path)) throw new Error(`${folder} is not a backup: it has no ${MANIFEST}.`);
  try {
    return manifestSchema.parse(JSON.parse(new TextDecoder().decode(readFileSync(path))));
  } catch (cause) {
    throw new Error(`${path} is damaged, or a newer Checkrein wrote it.`, { cause });
  }
}

/** The paths in a backup. @throws unless each is as it was written. */
export async function checkBackup(
  folder: string,
  of: Manifest['of'],
): Promise<{ report: BackupReport; paths: string[] }> {
  const manifest = manifestIn(folder);
  if (manifest.of !== of) {
    const command = manifest.of === 'server' ? 'checkrein serve restore' : 'checkrein restore';
    throw new Error(`${folder} is the backup of a ${manifest.of}. Use "${command}".`);
  }
  const present = new Set(filesIn(folder));
  for (const [file, hash] of Object.entries(manifest.files)) {
    if (!present.has(file) || (await hashOf(join(folder, file))) !== hash)
      throw new Error(`The backup is damaged: ${file} is missing or was changed. Nothing was restored.`);
  }
  return { report: reportOf(folder, manifest), paths: Object.keys(manifest.files) };
}
