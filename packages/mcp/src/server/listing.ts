import * as z from 'zod';
import type { Tool } from '../tools/tool.ts';

/** Leaves out what only costs the model tokens: the dialect, and zod's bounds on every integer. */
function schemaOf(object: z.ZodType) {
  const { $schema: _, ...schema } = z.toJSONSchema(object, {
    io: 'input',
    override({ jsonSchema }) {
      if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
      if (jsonSchema.additionalProperties) jsonSchema.additionalProperties = true;
    },
  });
  return schema;
}

const listings = new WeakMap<Tool, object>();

/** A tool's entry in `tools/list`. */
export function listingOf(tool: Tool): object {
  const { name, title, description, effect, input, output } = tool;
  const listing = listings.get(tool) ?? {
    name,
    title,
    description,
    inputSchema: schemaOf(input),
    outputSchema: { ...schemaOf(z.looseObject({ ...output, error: z.string() })), required: undefined },
    annotations: {
      readOnlyHint: effect === 'reads',
      destructiveHint: effect === 'acts',
      idempotentHint: effect === 'reads',
      openWorldHint: effect === 'acts',
    },
  };
  listings.set(tool, listing);
  return listing;
}
