/** One file of a host, in any format, as a change to its text. `undefined` stands for no file. */
export interface ConfigFile {
  path: string;
  /** What the user agrees to with a change to this file, where its diff does not show that. */
  consent?: string;
  /** The permissions to write it with. Left out, a file keeps its own. */
  mode?: number;
  /**
   * The text with our part as it should be. A text that already has it comes back unchanged.
   * @throws with the cause if the text cannot be edited safely.
   */
  withGuard(text: string | undefined): string | undefined;
  /** The text with our part taken out and all else kept. */
  withoutGuard(text: string): string | undefined;
}

/** A file that is ours alone, such as a plugin. Without `content` it should not exist. */
export const ownFile = (path: string, content: string | undefined): ConfigFile => ({
  path,
  withGuard: () => content,
  withoutGuard: () => undefined,
});

export const ownJsonFile = (path: string, content: object | undefined): ConfigFile =>
  ownFile(path, content && `${JSON.stringify(content, null, 2)}\n`);

/** A file that is left alone if `check` throws, as when its host would not read it. */
export const checkedFile = (file: ConfigFile, check: (text: string) => void): ConfigFile => ({
  ...file,
  withGuard(text) {
    check(text ?? '');
    return file.withGuard(text);
  },
});
