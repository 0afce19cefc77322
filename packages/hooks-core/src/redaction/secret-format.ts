/** One way in which a secret appears in text. Its tests are generated from this declaration. */
export interface SecretFormat {
  /** Shown in place of the secret. */
  id: string;
  /**
   * Global, and linear on any input. The secret is the last capture group that took part, which must end the
   * match, or the whole match if there is none.
   */
  pattern: RegExp;
  /** For a token that starts a word: `pattern` without that condition. */
  shape?: RegExp;
  /** Tells a secret from a look-alike. Placeholders and references are already ruled out. */
  accepts?(secret: string, match: RegExpExecArray): boolean;
  /** In `match`, « and » enclose each secret, and `·` is dropped: it keeps secret scanners off this source. */
  examples: { match: readonly string[]; notMatch: readonly string[] };
}
