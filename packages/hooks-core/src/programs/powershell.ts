// PowerShell is not read. One idiom is known all the same, since it is how installers and malware both start.

const EVALUATES = /(?<![^\s|;("'])(?:iex|Invoke-Expression)\b/i;
const DOWNLOADS = /\b(?:iwr|irm|curl|wget|Invoke-WebRequest|Invoke-RestMethod|DownloadString)\b/i;
const ADDRESS = /https?:\/\/[^\s"'|)]+/i;

/** Each line that downloads code and evaluates it, with its offset. The URL is empty where the line shows none. */
export function* downloadsRunBy(code: string): Generator<{ url: string; offset: number }> {
  for (const { 0: line, index } of code.matchAll(/.+/g))
    if (DOWNLOADS.test(line) && EVALUATES.test(line) && !/^\s*(?:#|REM\b|::)/i.test(line))
      yield { url: ADDRESS.exec(line)?.[0] ?? '', offset: index };
}
