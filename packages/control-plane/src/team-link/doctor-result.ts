import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type DoctorResult, doctorResult } from '@checkrein/sdk/wire';
import { writeWhole } from '@checkrein/sdk/world';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../storage/times.ts';

export const doctorFile = (stateFolder: string): string => join(stateFolder, 'team-doctor.json');

export const keepDoctorResult = (stateFolder: string, result: DoctorResult): void =>
  writeWhole(doctorFile(stateFolder), JSON.stringify(result));

/** The last result of `checkrein doctor`. The daemon cannot import the installer, so it runs the command once a day. */
export class DoctorWatch {
  private ranAt = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly stateFolder: string,
    private readonly commandScript: string,
    private readonly onResult: () => void,
  ) {}

  latest(): DoctorResult | undefined {
    const result = this.read();
    const isStale = !result || Date.now() - Date.parse(result.at) > DAY_MS;
    if (isStale && performance.now() - this.ranAt > HOUR_MS) {
      this.ranAt = performance.now();
      const options = { cwd: '/', timeout: MINUTE_MS };
      execFile(process.execPath, [this.commandScript, 'doctor', '--json'], options, this.onResult);
    }
    return result;
  }

  private read(): DoctorResult | undefined {
    try {
      return doctorResult.parse(JSON.parse(readFileSync(doctorFile(this.stateFolder), 'utf8')));
    } catch {
      return undefined;
    }
  }
}
