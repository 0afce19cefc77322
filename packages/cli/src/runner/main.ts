/** `node runner-lost.js ACTION`: records that the runner of an action died. See watchdog.ts. */
import { Checkrein } from '@checkrein/sdk';

const report = { status: 'unknown', error_message: 'The runner was killed before it recorded an outcome.' } as const;

// There is nobody left to tell of a failure. The server then closes the action when its time is up.
new Checkrein().actions.reportOutcome(process.argv[2] ?? '', report, { maxRetries: 6 }).catch(() => {});
