/** TypeScript types from the JSON Schemas of the libraries' answers. */

import { compile, type JSONSchema } from "json-schema-to-typescript";

export type Definitions = Record<string, JSONSchema>;

/** What the generator adds of its own, which would show in a user's editor. */
const ORIGIN_NOTE = /(?: \*\n)? \* This interface was referenced by .*\n.*\n/g;
const ROOT_TYPE = "export interface Definitions {}\n";
const COUNT = '"#/definitions/Count"';

/** The names of the fields that hold counts, which cross as strings and become BigInt. */
function countFields(definitions: Definitions): string[] {
  const fields = Object.values(definitions).flatMap((schema) => Object.entries(schema.properties ?? {}));
  return [
    ...new Set(fields.filter(([, schema]) => JSON.stringify(schema).includes(COUNT)).map(([name]) => name)),
  ];
}

export async function typesOf(inRust: Definitions): Promise<string> {
  // The private Rust types behind the answers end in "Shape", which means nothing to a user.
  const definitions = JSON.parse(JSON.stringify(inRust).replaceAll(/(?<=\w)Shape"/g, '"')) as Definitions;
  if (Object.keys(definitions).length !== Object.keys(inRust).length) {
    throw new Error("two types have one name once their ending is dropped");
  }
  definitions.Count = { description: definitions.Count?.description, tsType: "bigint" };
  const types = await compile({ type: "object", definitions }, "Definitions", {
    additionalProperties: false,
    unreachableDefinitions: true,
    bannerComment: "// Generated from the Rust types of the answers.",
  });
  const plain = types.replaceAll(ORIGIN_NOTE, "").replaceAll("/**\n */\n", "").replace(ROOT_TYPE, "");
  return `${plain}\nexport const COUNT_FIELDS: readonly string[] = ${JSON.stringify(countFields(definitions))};\n`;
}
