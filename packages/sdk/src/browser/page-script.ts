export const REPORT = '__checkreinBlocked';

function policyFor(domains: readonly string[]): string {
  const hosts = domains.flatMap((domain) => [`http://${domain}:*`, `ws://${domain}:*`]).join(' ');
  return `default-src ${hosts} data: blob: 'unsafe-inline' 'unsafe-eval'; form-action ${hosts}`;
}

/** Runs first in every frame. It is text, since a bundler may add calls of its own to a function. */
export const pageScript = (domains: readonly string[]): string => `(() => {
  const report = (by, url) => globalThis.${REPORT}?.(by, String(url));
  // These reach the network without a request.
  for (const name of ['RTCPeerConnection', 'webkitRTCPeerConnection', 'WebTransport']) {
    const value = function () {
      report('api', name);
      throw new DOMException(name + ' is blocked by Checkrein', 'SecurityError');
    };
    Object.defineProperty(globalThis, name, { value, writable: false, configurable: false });
  }
  const policy = ${JSON.stringify(policyFor(domains))};
  addEventListener('securitypolicyviolation', (event) => {
    if (event.originalPolicy === policy) report('csp', event.blockedURI);
  }, true);
  // A policy counts only inside the head, and outlasts its element.
  const observer = new MutationObserver(() => {
    if (!document.head) return;
    observer.disconnect();
    const meta = Object.assign(document.createElement('meta'), { httpEquiv: 'Content-Security-Policy', content: policy });
    document.head.appendChild(meta).remove();
  });
  observer.observe(document, { childList: true, subtree: true });
})();`;
