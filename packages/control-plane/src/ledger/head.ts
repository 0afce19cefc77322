import { closeSync, constants, existsSync, openSync, readFileSync, writeSync } from 'node:fs';
import type { Link } from './chain.ts';
import type { WriterKey } from './writer-key.ts';

/** The newest link, kept outside the database: a chain that was cut short is otherwise a valid chain. */
export interface Head {
  read(): Link | undefined;
  write(link: Link): void;
  close(): void;
}

// Lines of one length can be overwritten in place, with one system call.
const SEQ_DIGITS = 16;

export function headFile(path: string, key: WriterKey): Head {
  let file: number | undefined;
  const lineFor = ({ seq, hash }: Link) => {
    const text = `${String(seq).padStart(SEQ_DIGITS, '0')} ${hash}`;
    return `${text} ${key.seal(text)}\n`;
  };
  const read = () => {
    const line = existsSync(path) ? readFileSync(path, 'utf8') : '';
    const [seq, hash = ''] = line.split(' ');
    const link = { seq: Number(seq), hash };
    return line.startsWith(lineFor(link)) ? link : undefined;
  };
  return {
    // The first read may have met a write halfway.
    read: () => read() ?? read(),
    write(link) {
      file ??= openSync(path, constants.O_WRONLY | constants.O_CREAT, 0o600);
      writeSync(file, lineFor(link), 0);
    },
    close() {
      if (file !== undefined) closeSync(file);
      file = undefined;
    },
  };
}
