import manifest from '../../package.json' with { type: 'json' };

export const SERVER_INFO = { name: manifest.name, version: manifest.version };
