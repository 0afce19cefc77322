/** A line of a Claude Code transcript that holds one tool call. */
export const claudeRecord = (index: number, cwd: string, name: string, input: object): string =>
  JSON.stringify({
    message: { role: 'assistant', content: [{ type: 'tool_use', id: `toolu_${index}`, name, input }] },
    type: 'assistant',
    timestamp: new Date().toISOString(),
    cwd,
    sessionId: 'one',
  });
