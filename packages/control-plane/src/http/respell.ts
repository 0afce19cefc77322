import type * as z from 'zod';

type Schema = z.core.$ZodType;
type Respeller = (value: unknown) => unknown;

const unchanged: Respeller = (value) => value;
const compiled = new WeakMap<Schema, Respeller>();

const camelCase = (name: string) => name.replace(/_([a-z0-9])/g, (_, letter: string) => letter.toUpperCase());
const definitionOf = (schema: Schema) => (schema as z.core.$ZodTypes)._zod.def;

function isNullable(schema: Schema): boolean {
  const definition = definitionOf(schema);
  return definition.type === 'nullable' || ('innerType' in definition && isNullable(definition.innerType));
}

function forObject(shape: z.core.$ZodShape): Respeller {
  const fields = new Map<string, { name: string; keepsNull: boolean; inner: Respeller }>();
  for (const [name, schema] of Object.entries(shape)) {
    const field = { name, keepsNull: isNullable(schema), inner: compile(schema) };
    if (!fields.has(camelCase(name))) fields.set(camelCase(name), field);
    fields.set(name, field);
  }
  return (value) => {
    if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
    const given = value as Record<string, unknown>;
    const result: Record<string, unknown> = {};
    for (const key of Object.keys(given)) {
      const field = fields.get(key);
      const item = given[key];
      if (!field) {
        if (key !== '__proto__') result[key] = item;
      } else if ((item !== null || field.keepsNull) && (key === field.name || given[field.name] == null)) {
        result[field.name] = field.inner(item);
      }
    }
    return result;
  };
}

function forVariants(options: readonly Schema[], discriminator: string): Respeller {
  const tagsOf = (option: Schema) => [...(option._zod.propValues?.[discriminator] ?? [])];
  const variants = new Map<unknown, Respeller>(
    options.flatMap((option) => tagsOf(option).map((tag) => [tag, compile(option)] as const)),
  );
  return (value) => (variants.get(Object(value)[discriminator]) ?? unchanged)(value);
}

function compile(schema: Schema): Respeller {
  const definition = definitionOf(schema);
  switch (definition.type) {
    case 'object':
      return forObject(definition.shape);
    case 'array': {
      const inner = compile(definition.element);
      return inner === unchanged ? unchanged : (value) => (Array.isArray(value) ? value.map(inner) : value);
    }
    case 'union': {
      if ('discriminator' in definition) return forVariants(definition.options, String(definition.discriminator));
      const options = definition.options.map(compile);
      return (value) => options.reduce((result, option) => option(result), value);
    }
    case 'pipe':
      return compile(definitionOf(definition.in).type === 'transform' ? definition.out : definition.in);
    default:
      return 'innerType' in definition ? compile(definition.innerType) : unchanged;
  }
}

/** Gives camelCase fields their schema's names and drops nulls. Free-form values stay as they are. */
export function respell(schema: Schema, value: unknown): unknown {
  let respeller = compiled.get(schema);
  if (!respeller) {
    respeller = compile(schema);
    compiled.set(schema, respeller);
  }
  return respeller(value);
}
