import type { McpTool } from '@checkrein/hooks-core/scanning';
import { exactHash } from '@checkrein/sdk/acts';
import type { GatewayExchanges } from '@checkrein/sdk/local';
import { listTools } from './list-tools.ts';
import type { Fields } from './messages.ts';
import type { Upstream } from './upstream.ts';

export interface CatalogOptions {
  review(tools: McpTool[]): Promise<GatewayExchanges['review'][1]>;
  /** Whether the agent may see and call a tool. */
  isOpen(name: string): boolean;
  /** New tools join the end of the agent's list, where else they wait for its next start. */
  appends: boolean;
  say(text: string): void;
}

interface Listing {
  hashes: Map<string, string>;
  /** The pinned definitions. */
  showable: McpTool[];
  rest: Fields;
}

/** What the server offers now, and what the agent has been shown. */
export class ToolCatalog {
  private latest: Promise<Listing> | undefined;
  private shown: Map<string, McpTool> | undefined;
  private params: Fields = {};
  private readonly said = new Set<string>();

  constructor(
    private readonly upstream: Upstream,
    private readonly options: CatalogOptions,
  ) {}

  /** The answer to `tools/list`. What the agent has seen neither changes nor moves, which keeps its prompt cached. */
  async list(asked: Fields | undefined): Promise<Fields> {
    this.latest = undefined;
    const listing = await this.current(asked);
    if (!this.shown || this.options.appends) this.shown = this.extended(listing);
    return { ...listing.rest, tools: [...this.shown.values()] };
  }

  /** The hash of a tool's present definition, once the daemon has reviewed it. */
  async hashOf(name: string, asked: Fields | undefined): Promise<string | undefined> {
    return (await this.current(asked)).hashes.get(name);
  }

  outputSchemaOf(name: string): McpTool['outputSchema'] {
    return this.shown?.get(name)?.outputSchema;
  }

  /** Reviews the server's tools again. Returns whether the agent has more to see. */
  async changed(): Promise<boolean> {
    this.latest = undefined;
    if (!this.shown) return true;
    const listing = await this.current();
    return this.options.appends && this.extended(listing).size > this.shown.size;
  }

  private extended({ showable }: Listing): Map<string, McpTool> {
    const shown = new Map(this.shown);
    for (const tool of showable) if (!shown.has(tool.name)) shown.set(tool.name, tool);
    return shown;
  }

  private current(asked?: Fields): Promise<Listing> {
    if (this.latest) return this.latest;
    // A client may state its protocol version in each request's `_meta`.
    if (asked?._meta) this.params = { _meta: { ...asked._meta, progressToken: undefined } };
    const latest = this.read();
    this.latest = latest;
    latest.catch(() => {
      if (this.latest === latest) this.latest = undefined;
    });
    return latest;
  }

  private async read(): Promise<Listing> {
    const { review, isOpen, say } = this.options;
    const listed = await listTools(this.upstream, this.params);
    const tools = listed.tools.filter(({ name }) => isOpen(name));
    const reviews = await review(tools);
    for (const [at, { refusal }] of reviews.entries()) {
      const text = `${tools[at]?.name} is held. ${refusal}`;
      if (refusal && !this.said.has(text)) say(text);
      if (refusal) this.said.add(text);
    }
    const hashes = new Map(tools.map((tool) => [tool.name, exactHash(tool)]));
    return { hashes, showable: reviews.flatMap(({ shown }) => shown ?? []), rest: listed.rest };
  }
}
