import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { exampleWorld, HOME, PROJECT } from '../../test/example-world.ts';
import { judge } from '../decision/judge.ts';
import { answerFor, NO_OBJECTION } from './answer.ts';
import { HOST_CODECS } from './hosts.ts';
import { PayloadError } from './payload.ts';

const world = exampleWorld();
const hosts = await Promise.all(
  [...HOST_CODECS].map(async ([id, codec]) => ({ id, codec, ...(await import(`../../test/hosts/${id}.ts`)) })),
);

describe.each(hosts)('the codec of $id', ({ id, codec, samples }) => {
  const replyTo = (payload) => {
    const event = codec.decode(payload);
    return codec.encode(event.kind, answerFor(judge(event.call, { world }).verdict, 'entry'));
  };
  const outcomeOf = (payload) => samples.outcome(replyTo(payload));

  it('names the host, the session and the folder of a call', () => {
    const { kind, session, call } = codec.decode(samples.shell('npm test'));
    expect(kind).toBe('pre-tool');
    expect(session).not.toBe('');
    expect(call).toMatchObject({ agent: id, session, cwd: PROJECT });
  });

  it("has no objection to everyday calls, and leaves the host's own prompts on", () => {
    const file = `${PROJECT}/src/new.ts`;
    for (const payload of [samples.shell('npm test'), samples.write(file), samples.read(file)]) {
      expect(outcomeOf(payload)).toBe('runs');
      if (!samples.needsExplicitAllow) expect(replyTo(payload)).toEqual({ exitCode: 0, stdout: '', stderr: '' });
    }
  });

  it('lets a call run on a warning or a notice', () => {
    const answers = [
      { decision: 'warn', message: 'Take care.' },
      { ...NO_OBJECTION, notice: 'A policy file is broken.' },
    ];
    for (const reply of answers.map((answer) => codec.encode('pre-tool', answer))) {
      expect(samples.outcome(reply)).toBe('runs');
      if (!samples.needsExplicitAllow) expect(reply.stdout).not.toContain('"allow"');
    }
  });

  it('never lets a risky call run unasked', () => {
    expect(outcomeOf(samples.shell('git reset --hard'))).not.toBe('runs');
  });

  it('blocks a denied call, and says why', () => {
    const reply = replyTo(samples.shell('sudo ls'));
    expect(samples.outcome(reply)).toBe('blocked');
    expect(reply.stdout + reply.stderr).toContain('checkrein why entry');
  });

  it('holds file tools to the path rules', () => {
    expect(outcomeOf(samples.write(`${HOME}/.checkrein/policy.yaml`))).toBe('blocked');
    expect(outcomeOf(samples.write(`${HOME}/.bashrc`))).not.toBe('runs');
    expect(outcomeOf(samples.read(`${HOME}/.ssh/id_rsa`))).not.toBe('runs');
  });

  it.each([[undefined], [null], [7], [{ run: 'ls' }]])('refuses a shell call whose command is %j', (command) => {
    expect(() => codec.decode(samples.shell(command))).toThrow(PayloadError);
  });

  it('refuses a payload with nothing in it', () => {
    expect(() => codec.decode({})).toThrow(PayloadError);
  });

  it('fails on a damaged payload with a payload error only', () => {
    const payload = samples.shell('ls');
    const property = fc.property(fc.constantFrom(...Object.keys(payload)), fc.jsonValue(), (key, value) => {
      try {
        codec.decode({ ...payload, [key]: value });
      } catch (error) {
        expect(error).toBeInstanceOf(PayloadError);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  it('never blocks an event that is not before a tool call', () => {
    expect(samples.others).not.toHaveLength(0);
    for (const payload of samples.others) {
      const { kind } = codec.decode(payload);
      expect(kind).not.toBe('pre-tool');
      const { exitCode, stdout } = codec.encode(kind, NO_OBJECTION);
      expect(exitCode).toBe(0);
      expect(stdout).not.toMatch(/deny|block|:\s*false/);
    }
  });
});
