const SUBAGENT = /^[A-Za-z0-9][\w.-]{0,63}$/;

/** A model cannot act under another agent's name, and so under its policy. It may only name a subagent of its own. */
export function agentFor(own: string | undefined, named: string | undefined): string | undefined {
  if (!own) return named || undefined;
  return named?.startsWith(`${own}/`) && SUBAGENT.test(named.slice(own.length + 1)) ? named : own;
}
