import * as z from 'zod';
import { MAX_HOLD_SECONDS } from '../../decision/asking.ts';
import { LANGUAGES } from '../../explanation/language.ts';
import { approvers } from './approvers-schema.ts';
import { privacySections } from './privacy-schema.ts';
import { job, restrictions } from './restrictions-schema.ts';
import { customRule, exception, test } from './rule-schemas.ts';
import { sandbox } from './sandbox-schema.ts';
import { sessionSections } from './session-schema.ts';
import { choice, text } from './value-schemas.ts';

export const approvals = z
  .strictObject({
    via: choice(['host', 'inbox']).describe("The default is the host's own prompt, where it has a reliable one."),
    holdSeconds: z
      .number()
      .min(0)
      .max(MAX_HOLD_SECONDS)
      .describe('How long a call waits for an answer from the inbox before it is denied. The default is 60.'),
    expiryHours: z.number().positive().max(168).describe('How long a request can be answered. The default is 12.'),
  })
  .partial();

export const undo = z
  .strictObject({
    maxMegabytes: z.number().min(1).max(1_048_576).describe('The size of the snapshot store. The default is 2048.'),
    keepDays: z.number().positive().max(3650).describe('How long a snapshot is kept. The default is 14.'),
  })
  .partial();

export const ledger = z
  .strictObject({
    maxMegabytes: z.number().min(1).max(16_777_216).describe("The size of each writer's chain. The default is 256."),
    keepDays: z.number().min(1).max(36_500).describe('How long an entry is kept. The default is 365.'),
  })
  .partial();

export const policySchema = z
  .strictObject({
    mode: choice(['enforce', 'observe']).describe('In observe mode findings are only recorded. Floors still deny.'),
    shell: z.strictObject({
      dynamic: choice(['analyse', 'ask', 'deny'])
        .optional()
        .describe("What to do about $(), ${}, ; and $'…'. The default is to analyse them."),
    }),
    incognito: choice(['always', 'never']).describe(
      "Whether hosts' sessions are recorded without content. never wins.",
    ),
    language: choice(LANGUAGES).describe("The language of explanations. The default is the locale's."),
    approvals: approvals.describe('How a person is asked about a call that a hook stops.'),
    approvers: approvers.describe("Who may approve. A project's file does not set it."),
    undo: undo.describe("The caps of the snapshot store. Only the user's own policy file sets them."),
    ledger: ledger.describe("The caps of the ledger. A project's file does not set them."),
    sandbox: sandbox.describe('What a program under "checkrein run --sandbox" can reach.'),
    ...sessionSections,
    ...privacySections,
    ...restrictions.shape,
    agents: z.record(text, restrictions).describe('More restrictions for an agent and its sub-agents, by its id.'),
    jobs: z.record(text, job).describe('What each unattended job may do, by its name.'),
    tests: z.array(test).max(1000).describe('Calls and their expected verdicts, for "checkrein policy test".'),
    rules: z
      .record(z.string(), choice(['allow', 'observe', 'warn', 'ask', 'deny']))
      .describe('Sets rules by id. Floors cannot be lowered.'),
    exceptions: z.array(exception).max(1000).describe('Turns a rule off for some paths or commands only.'),
    custom: z.array(customRule).max(200).describe('Rules of your own.'),
  })
  .partial()
  .meta({ title: 'Checkrein policy' });

export type PolicyDocument = z.infer<typeof policySchema>;
