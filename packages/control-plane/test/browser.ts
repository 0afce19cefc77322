/** Just enough of a browser: one cookie, redirects within the server, and forms with their hidden fields. */
export function browserAt(origin: string, headers: Record<string, string> = {}) {
  let cookie = '';
  async function open(path: string | URL, form?: Record<string, string>) {
    const url = new URL(path, origin);
    const response = await fetch(url, {
      redirect: 'manual',
      headers: { cookie, ...headers },
      ...(form && { method: 'POST', body: new URLSearchParams(form) }),
    });
    const setCookie = response.headers.get('set-cookie');
    cookie = setCookie?.split(';')[0] ?? cookie;
    const location = response.headers.get('location');
    if (location?.startsWith('/')) return { ...(await open(location)), setCookie };
    const text = await response.text();
    const hidden = [...text.matchAll(/type="hidden" name="(\w+)" value="([^"]*)"/g)];
    const fields = Object.fromEntries(hidden.map(([, name, value]) => [name, value.replaceAll('&amp;', '&')]));
    const submit = (more = {}) => open(/action="([^"]+)"/.exec(text)?.[1] ?? url, { ...fields, ...more });
    return { url, status: response.status, headers: response.headers, text, location, setCookie, submit };
  }
  return { open, signIn: async (key: string) => (await open('/sign-in')).submit({ key }) };
}
