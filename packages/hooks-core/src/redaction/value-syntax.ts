// A quote that is followed by a space or an operator closes a string, as in `grep "password=" file`.
const OPENS = String.raw`(?!\s|[;|&),+\]}](?:[\s;|&),]|$))`;
const PLAIN = String.raw`[^\s"'\\;|&<>]`;

/** A value as a shell, JSON, YAML or source code writes it. Whichever group takes part holds it without its quotes. */
export const VALUE = `(?:${[
  String.raw`\\{1,7}"${OPENS}([^"\\\r\n]+)`,
  String.raw`"${OPENS}([^"\\\r\n]+(?:\\.[^"\\\r\n]*){0,256}|(?:\\.[^"\\\r\n]*){1,256})`,
  String.raw`'${OPENS}([^'\r\n]+(?:(?:''|'\\''|'"'"')[^'\r\n]+){0,16})`,
  String.raw`(${PLAIN}+(?:\\[^\w\r\n"'\\]${PLAIN}*){0,64})`,
].join('|')})`;

/** A file or a URL. Base64 may also start with a slash, but does not go on in lower case. */
export const LOCATION =
  /^(?:~|\.{1,2})\/|^\/(?:[a-z]{2,}|Users|Library)(?:\/[\w.@/-]*)?$|^[A-Z]:\\|^[a-z][a-z\d+]{1,15}:\/\/|^arn:|^[\w./-]+\.(?:json|pem|key|txt|ya?ml|[cm]?[jt]s|py|env|crt|p12|html|md|png|jpe?g|webp|pdf|csv|zip|gz|log|mp4|parquet)$/;
