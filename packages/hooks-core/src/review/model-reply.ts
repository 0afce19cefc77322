import { isFields, unpacked } from '../hosts/payload.ts';

/** The object that makes up all of a model's reply. A code fence or a local model's thinking may wrap it. */
export function objectIn(reply: string): Record<string, unknown> | undefined {
  const text = reply.replace(/^\s*<think>.*?<\/think>/s, '').trim();
  const answer = unpacked(/^```(?:json)?(.*)```$/s.exec(text)?.[1] ?? text);
  return isFields(answer) ? answer : undefined;
}
