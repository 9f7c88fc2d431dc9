import { readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { type Document, isNode, isPair, isScalar, LineCounter, parseDocument, visit } from "yaml";
import type * as z from "zod";
import { decodeText } from "../src/lib/reading/formats/text.js";
import { InvalidStudyError, type Problem, quote } from "../src/lib/reading/problems.js";
import { DataError, messageOf } from "../src/lib/study/errors.js";
import { enforceLimit } from "../src/lib/study/limits.js";
import { MANIFEST_VERSION, type Manifest, manifestSchema } from "../src/lib/study/manifest.js";
import { parseScale } from "../src/lib/study/scale-spec.js";
import { MANIFEST_NAME } from "./study-location.js";

/** Under these keys 007 and 9.10 are text, not the numbers 7 and 9.1. */
const TEXT_KEYS = [
  "id",
  "title",
  "name",
  "text",
  "group",
  "family",
  "path",
  "sha256",
  "sheet",
  "set",
  "columns",
  "wide",
  "ignore",
  "ignoreRows",
  "keepRows",
];

type Fault = { path: PropertyKey[]; message: string };

/** Reads a folder's manifest. Its error lists every mistake with its line. */
export async function readManifest(folder: string): Promise<Manifest> {
  const file = join(folder, MANIFEST_NAME);
  const lines = new LineCounter();
  const document = parseDocument(await readText(file), { lineCounter: lines, prettyErrors: false, merge: true });
  const at = (offset: number | undefined, message: string): Problem => ({
    severity: "error",
    file,
    row: offset === undefined ? undefined : `line ${lines.linePos(offset).line}`,
    message,
  });
  if (document.errors.length > 0) {
    const fix = "Indent with spaces, and put quotation marks around text that holds a colon.";
    throw new InvalidStudyError(document.errors.map(({ pos, message }) => at(pos[0], `${message}. ${fix}`)));
  }
  const content = contentOf(document, file);
  const version = (content as { version?: unknown } | null)?.version;
  if (typeof version === "number" && version > MANIFEST_VERSION) {
    throw new DataError(
      `${file} has version ${version}, but this release reads up to ${MANIFEST_VERSION}. Update Alignment Atlas.`,
    );
  }
  const result = manifestSchema.safeParse(content ?? {}, { reportInput: true });
  const faults = result.success ? findFaults(result.data) : result.error.issues.flatMap(describeIssue);
  if (result.success && faults.length === 0) return result.data;
  throw new InvalidStudyError(
    faults.map(({ path, message }) => at(offsetOf(document, path), `${path.join(".") || "the manifest"}: ${message}`)),
  );
}

async function readText(file: string): Promise<string> {
  const unreadable = (error: unknown): never => {
    throw new DataError(`${file} cannot be read (${messageOf(error)}). "alignment-atlas init" writes one.`);
  };
  const { size } = await stat(file).catch(unreadable);
  enforceLimit("manifestBytes", size, file, 'Move articles and their texts to a file under "files:".');
  return decodeText(await readFile(file).catch(unreadable), { file });
}

function contentOf(document: Document, file: string): unknown {
  const keyOf = (node: unknown): string => (isPair(node) && isScalar(node.key) ? String(node.key.value) : "");
  visit(document, {
    Pair(_, pair, path) {
      // A key with nothing after it is left out, except among labels, where it means no rating.
      const empty = pair.value === null || (isScalar(pair.value) && pair.value.value === null);
      if (empty && isScalar(pair.value) && pair.value.source === "" && keyOf(path.at(-2)) !== "labels")
        return visit.REMOVE;
    },
    Scalar(role, scalar, path) {
      const keys = path.filter(isPair).map(keyOf);
      const isText =
        role === "key" || TEXT_KEYS.includes(keys.at(-1) ?? "") || (keys[0] === "files" && TEXT_KEYS.includes(keys[1]));
      if (isText && typeof scalar.value === "number") scalar.value = scalar.source;
    },
  });
  try {
    return document.toJS();
  } catch (error) {
    throw new DataError(`${file}: ${messageOf(error)}.`);
  }
}

function describeIssue(issue: z.core.$ZodIssue): Fault[] {
  const { path } = issue;
  if (issue.code === "unrecognized_keys") {
    return issue.keys.map((key) => ({
      path: [...path, key],
      message: "there is no such setting. Check its spelling and indentation.",
    }));
  }
  if (path.join() === "version") return [{ path, message: `write "version: ${MANIFEST_VERSION}".` }];
  if (issue.input === undefined) return [{ path, message: "this is required. Add it." }];
  if (issue.code === "invalid_union" && path.at(-1) === "scale") {
    return [
      { path, message: 'write "1..5", "-1.0..1.0", "INVALID,VALID", or a type with its points, labels or ends.' },
    ];
  }
  return [{ path, message: `${issue.message.replace(/\.$/, "")}.` }];
}

/** What the schema cannot say. */
function findFaults(manifest: Manifest): Fault[] {
  const faults: Fault[] = [];
  for (const list of ["criteria", "facets", "methods", "articles", "raters", "sources"] as const) {
    const seen = new Set<string>();
    for (const [index, { id }] of manifest[list].entries()) {
      if (seen.has(id)) faults.push({ path: [list, index, "id"], message: `${quote(id)} is listed twice. Keep one.` });
      seen.add(id);
    }
  }
  for (const [index, { scale }] of manifest.criteria.entries()) {
    try {
      if (scale !== undefined) parseScale(scale);
    } catch (error) {
      faults.push({ path: ["criteria", index, "scale"], message: messageOf(error) });
    }
  }
  return faults;
}

function offsetOf(document: Document, path: PropertyKey[]): number | undefined {
  if (path.length === 0) return undefined;
  const node = document.getIn(path, true);
  return isNode(node) ? node.range?.[0] : offsetOf(document, path.slice(0, -1));
}
