import { describe, it } from 'vitest';

interface Requirement {
  program: string;
  present: boolean;
  /** The command that installs the program. */
  install: string;
}

/** A suite that needs an outside program. Without it the suite is skipped, visibly, or fails under CI. */
export function optionalSuite(name: string, { program, present, install }: Requirement, define: () => void): void {
  const missing = `${program} is missing. Install it with: ${install}`;
  if (present) {
    describe(name, define);
  } else if (process.env.CI) {
    it(name, () => {
      throw new Error(missing);
    });
  } else {
    process.stderr.write(`SKIPPED ${name}: ${missing}\n`);
    describe.skip(name, define);
  }
}
