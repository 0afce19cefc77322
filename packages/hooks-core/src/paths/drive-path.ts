// Windows paths take the form `/C:/Users/ann`, which the rest of the analysis handles like any other.

/** `C:\`, `C:/`, `\\?\C:\`, and the `/c:/` of editors. */
const DRIVE = /^(?:[\\/]{2}\?[\\/]|\/)?([a-z]):(?=[\\/]|$)/i;
const GIT_BASH_DRIVE = /^\/([a-z])(?=\/|$)/i;
const OWN_FORM = /^\/[A-Z]:(?:\/|$)/;

const root = (_: string, letter: string) => `/${letter.toUpperCase()}:`;
const fromWindows = (path: string) => path.replaceAll('\\', '/').replace(DRIVE, root).replace(GIT_BASH_DRIVE, root);

export const isOnDrive = (path: string): boolean => OWN_FORM.test(path);

/** An absolute Windows path in our form. */
export const drivePath = (path: string): string | undefined => (DRIVE.test(path) ? fromWindows(path) : undefined);

/** `path` as it is meant on the machine that has `folder`. Only on Windows does a backslash or a drive count. */
export const spelledAt = (folder: string, path: string): string => (isOnDrive(folder) ? fromWindows(path) : path);
