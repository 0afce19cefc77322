import { parseDocument } from 'yaml';
import { type Fields, isFields, optionalText } from '../hosts/payload.ts';

export interface Manifest {
  name?: string;
  description?: string;
  /** Absent if it lists none. */
  tools?: string[];
  /** The hooks that the host runs while the skill is in use. */
  hooks?: unknown;
}

const FRONT_MATTER = /^\s*---[ \t]*\n(.*?)\n---[ \t]*(?:\n|$)/s;
const MAX_FRONT_MATTER = 65_536;
const MAX_TOOLS = 200;
/** Names are parted by commas or spaces, which may also stand inside a name's parentheses. */
const TOOL = /[^\s,()[\]"']+(?:\((?:[^()]|\([^()]*\)){0,1000}\))?/g;

function strictly(yaml: string): Fields | undefined {
  const document = parseDocument(yaml, { uniqueKeys: false });
  try {
    const fields: unknown = document.errors.length === 0 && document.toJS();
    return isFields(fields) ? fields : undefined;
  } catch {
    return undefined;
  }
}

/** Hosts load a skill whose description has a bare colon, so each key that is no YAML counts as its text. */
function keyByKey(yaml: string): Fields {
  const entries = yaml.split(/\n(?=[\w-]+:)/).flatMap((entry) => {
    const [, key, text = ''] = /^([\w-]+):(.*)$/s.exec(entry) ?? [];
    return Object.entries(strictly(entry) ?? (key ? { [key]: text.trim() } : {}));
  });
  return Object.fromEntries(entries);
}

/** The front matter of a `SKILL.md`. */
export function readManifest(text: string): Manifest {
  const start = text.slice(0, MAX_FRONT_MATTER).replace(/\r\n?/g, '\n').replaceAll('\u00A0', ' ');
  const yaml = FRONT_MATTER.exec(start)?.[1] ?? '';
  const fields = strictly(yaml) ?? keyByKey(yaml);
  const listed = [fields['allowed-tools'] ?? fields.allowedTools ?? fields.allowed_tools].flat();
  const tools = listed.flatMap((entry) => optionalText(entry)?.match(TOOL) ?? []).slice(0, MAX_TOOLS);
  return {
    name: optionalText(fields.name)?.trim() || undefined,
    description: optionalText(fields.description)?.trim(),
    tools: tools.length > 0 ? tools : undefined,
    hooks: fields.hooks,
  };
}
