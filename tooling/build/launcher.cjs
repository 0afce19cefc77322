#!/usr/bin/env node
// Copied to NAME.js, it runs the chunks in the folder NAME from their V8 code caches.
// V8 ignores a cache that another version of Node made, and compiles the source instead.
const { existsSync, readFileSync } = require('node:fs');
const { join } = require('node:path');
const { pathToFileURL } = require('node:url');
const { Script } = require('node:vm');

const program = __filename.slice(0, -'.js'.length);
// A command may have a bundle of its own.
const folder = process.argv[2] === 'check' && existsSync(`${program}-check`) ? `${program}-check` : program;
const launcherUrl = pathToFileURL(__filename).href;
const chunks = new Map();
module.exports = chunks;

/** These are slow to load, and most commands import them without a call. */
const LOADED_ON_USE = ['node:crypto', 'node:child_process', 'node:net', 'tty'];

/** @param {string} name */
function loadOnUse(name) {
  const loader = new Proxy({}, { get: (_, key) => (key === '__esModule' ? undefined : remember(key)) });
  const standIn = Object.create(loader);
  /** @param {string | symbol} key */
  const remember = (key) => Object.defineProperty(standIn, key, { value: require(name)[key], configurable: true })[key];
  return standIn;
}

/** @param {string} name */
function load(name) {
  if (LOADED_ON_USE.includes(name)) return loadOnUse(name);
  if (!/^\.\/.*\.js$/.test(name)) return require(name); // Node's own modules, and the addon
  const filename = join(folder, name);
  if (!chunks.has(filename)) {
    const cachedData = existsSync(`${filename}.cache`) ? readFileSync(`${filename}.cache`) : undefined;
    const chunk = { script: new Script(readFileSync(filename, 'utf8'), { filename, cachedData }), exports: {} };
    chunks.set(filename, chunk);
    chunk.script.runInThisContext()(chunk, load, launcherUrl);
  }
  return chunks.get(filename).exports;
}

load('./entry.js');
