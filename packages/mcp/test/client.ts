import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { expect, onTestFinished } from 'vitest';

/** The official client, for one test. It has listed the tools, so it checks each result against its schema. */
export async function connect(transport, name = 'test-client') {
  const client = new Client({ name, version: '1' });
  onTestFinished(() => client.close());
  await client.connect(transport);
  const { tools } = await client.listTools();
  const called = new Set<string>();
  async function call(tool: string, fields = {}) {
    const { content, structuredContent, isError } = await client.callTool({ name: tool, arguments: fields });
    expect(JSON.parse(content[0].text)).toEqual(structuredContent);
    called.add(tool);
    return { ...structuredContent, ...(isError && { isError }) };
  }
  const read = async (uri: string) => JSON.parse((await client.readResource({ uri })).contents[0].text);
  return { client, tools, called, call, read };
}

export const overHttp = (url: string, headers: Record<string, string>) =>
  new StreamableHTTPClientTransport(new URL('/api/mcp', url), { requestInit: { headers } });

/** Runs the client's own OAuth flow. `authorize` plays the person, and returns where the browser ends up. */
export async function overOAuth(url: string, authorize: (url: URL) => Promise<URL>) {
  const kept = {};
  const redirectUrl = 'http://127.0.0.1:1/back';
  const authProvider = {
    redirectUrl,
    clientMetadata: { client_name: 'Test Client', redirect_uris: [redirectUrl] },
    clientInformation: () => kept.client,
    saveClientInformation: (client) => void Object.assign(kept, { client }),
    tokens: () => kept.tokens,
    saveTokens: (tokens) => void Object.assign(kept, { tokens }),
    codeVerifier: () => kept.verifier,
    saveCodeVerifier: (verifier) => void Object.assign(kept, { verifier }),
    redirectToAuthorization: async (page) => void Object.assign(kept, { back: await authorize(page) }),
  };
  const newTransport = () => new StreamableHTTPClientTransport(new URL('/api/mcp', url), { authProvider });
  await expect(connect(newTransport())).rejects.toThrow('Unauthorized');
  await newTransport().finishAuth(kept.back.searchParams.get('code'));
  return newTransport();
}
