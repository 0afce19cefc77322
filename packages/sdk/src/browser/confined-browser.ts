import { homedir } from 'node:os';
import { join } from 'node:path';
import { domainToASCII } from 'node:url';
import { redact } from '@checkrein/hooks-core';
import { riskOfElement } from '@checkrein/hooks-core/browser';
import { isOnDomain } from '@checkrein/hooks-core/urls';
import type { Browser, BrowserContext, BrowserContextOptions, ElementHandle, Locator } from 'playwright-core';
import type { Vault } from '../client/resources/vault.ts';
import type { Governor, RunOptions } from '../governed/governor.ts';
import { stateLayout } from '../local/layout.ts';
import { maskerOf } from '../masking/mask.ts';
import { CookieJar } from './cookie-jar.ts';
import { openDeadEnd } from './dead-end.ts';
import { pageScript, REPORT } from './page-script.ts';

export interface BlockedRequest {
  /** Redacted. Of a tunnel only the host and port are known, and of an API its name. */
  url: string;
  by: 'route' | 'proxy' | 'csp' | 'api';
}

export interface BrowserOptions {
  /** `example.com` is that host alone, and `*.example.com` is every host below it. */
  domains: readonly string[];
  /** Where cookies are kept between runs. */
  cookieFolder?: string;
  /** Holds the key that encrypts them, and is made if it is missing. The default is `~/.checkrein/cookies.key`. */
  cookieKeyFile?: string;
  onBlocked?(request: BlockedRequest): void;
  /** Decides on the clicks of `click`. */
  guard?: Governor;
  /** For `fillCredential`: the `vault` of a client whose key is the secret's holder. */
  vault?: Pick<Vault, 'release'>;
  /** Whose secrets are used. */
  agentId?: string;
  context?: Omit<BrowserContextOptions, 'proxy' | 'serviceWorkers'>;
}

const MAX_BLOCKED = 1000;
const MAX_TEXT_LENGTH = 2000;
const DOMAIN = /^(?:\*\.)?[\w-]+(?:\.[\w-]+)*$/;

function checkedDomain(given: string): string {
  const domain = /[/:?#\\]/.test(given) ? '' : domainToASCII(given);
  if (DOMAIN.test(domain)) return domain;
  throw new TypeError(`domains: "${given}" is not a host such as example.com or *.example.com`);
}

/** Holds on to one element: if its frame goes elsewhere, it can no longer be used. */
async function withElement(target: Locator, use: (element: ElementHandle, origin: string) => Promise<void>) {
  const element = await target.elementHandle();
  if (!element) throw new Error('The element is gone.');
  try {
    await use(element, new URL((await element.ownerFrame())?.url() || 'about:blank').origin);
  } finally {
    await element.dispose();
  }
}

async function labelsOf(element: ElementHandle): Promise<string[]> {
  const attributes = ['aria-label', 'title', 'value', 'alt'].map((name) => element.getAttribute(name));
  const texts = await Promise.all([element.textContent(), ...attributes]);
  return texts.flatMap((text) => text?.replace(/\s+/g, ' ').trim().slice(0, MAX_TEXT_LENGTH) || []);
}

/** A Playwright context that reaches only the allowed domains. */
export class ConfinedBrowser {
  /** The last 1,000. */
  readonly blocked: BlockedRequest[] = [];
  private readonly filled: string[] = [];
  private hide = maskerOf([]);

  private constructor(
    readonly context: BrowserContext,
    private readonly options: BrowserOptions,
    private readonly jar: CookieJar | undefined,
  ) {}

  static async open(browser: Browser, options: BrowserOptions): Promise<ConfinedBrowser> {
    if (browser.browserType().name() !== 'chromium') throw new TypeError('Only Chromium can be confined.');
    const domains = options.domains.map(checkedDomain);
    const { cookieFolder, cookieKeyFile = join(stateLayout(homedir()).folder, 'cookies.key') } = options;
    const jar = cookieFolder === undefined ? undefined : new CookieJar(cookieFolder, domains, cookieKeyFile);
    const cookies = jar?.load() ?? [];
    let confined: ConfinedBrowser | undefined;
    const { proxy, close } = await openDeadEnd(domains, (url) => confined?.note('proxy', url));
    try {
      const context = await browser.newContext({ ...options.context, proxy, serviceWorkers: 'block' });
      confined = new ConfinedBrowser(context.on('close', close), options, jar);
      await confined.confine(domains);
      await context.addCookies(cookies);
      return confined;
    } catch (error) {
      close();
      await confined?.context.close();
      throw error;
    }
  }

  /** Hides what `fillCredential` has typed. Pass a page's text or snapshot through it before a model reads that. */
  mask(text: string): string {
    return this.hide(text);
  }

  /** Types a secret, or a TOTP seed's code, into a field whose own frame is on one of the secret's domains. */
  async fillCredential(field: Locator, name: string): Promise<void> {
    const { vault, agentId } = this.options;
    if (!vault) throw new TypeError('fillCredential needs the option "vault".');
    await withElement(field, async (element, origin) => {
      const { value } = await vault.release({ name, agent_id: agentId, use: 'browser', origin });
      this.filled.push(value);
      this.hide = maskerOf(this.filled);
      // Playwright's errors quote what it was to type.
      await element.fill(value).catch(() => Promise.reject(new Error(`The field did not take the secret ${name}.`)));
    });
  }

  /** Clicks, once the guard has allowed it if the element's own text is risky. @throws {NotRunError} if refused. */
  async click(target: Locator, options?: RunOptions<void>): Promise<void> {
    await withElement(target, async (element, origin) => {
      const risky = (await labelsOf(element))
        .map((label) => ({ label, risk: riskOfElement(label) }))
        .find(({ risk }) => risk);
      if (!risky) return element.click();
      const label = this.mask(risky.label);
      const reason = `"${label.slice(0, 200)}" on ${origin} is in the risk class ${risky.risk}.`;
      if (!this.options.guard) throw new TypeError(`${reason} To have it approved, pass the option "guard".`);
      const concerns = [{ decision: 'ask', reason } as const];
      const act = { kind: 'tool', name: 'browser_click', arguments: { origin, label }, concerns } as const;
      return this.options.guard.runGoverned(act, () => element.click(), options);
    });
  }

  async saveCookies(): Promise<void> {
    this.jar?.save(await this.context.cookies());
  }

  /** Saves the cookies first. */
  async close(): Promise<void> {
    await this.saveCookies().finally(() => this.context.close());
  }

  private async confine(domains: readonly string[]): Promise<void> {
    await this.context.exposeFunction(REPORT, (by: unknown, url: unknown) =>
      this.note(by === 'api' ? by : 'csp', String(url)),
    );
    await this.context.addInitScript(pageScript(domains));
    await this.context.route(
      ({ hostname }) => !domains.some((domain) => isOnDomain(hostname, domain)),
      (route) => {
        this.note('route', route.request().url());
        return route.abort('blockedbyclient');
      },
    );
  }

  private note(by: BlockedRequest['by'], url: string): void {
    const request = { by, url: redact(this.mask(url)).slice(0, MAX_TEXT_LENGTH) };
    if (this.blocked.push(request) > MAX_BLOCKED) this.blocked.shift();
    this.options.onBlocked?.(request);
  }
}
