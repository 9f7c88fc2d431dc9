import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import * as z from "zod";
import { manifestSchema } from "../../src/lib/study/manifest.js";

export const SCHEMA_PATH = fileURLToPath(new URL("../../study.schema.json", import.meta.url));

/** The JSON Schema of a manifest as it is written, for editors. */
export function manifestJsonSchema(): string {
  const schema = {
    title: "Alignment Atlas study",
    ...z.toJSONSchema(manifestSchema, { io: "input", target: "draft-7" }),
  };
  return `${JSON.stringify(schema, null, 2)}\n`;
}

// "npm run schema" runs this file.
if (process.argv[1] === fileURLToPath(import.meta.url)) writeFileSync(SCHEMA_PATH, manifestJsonSchema());
