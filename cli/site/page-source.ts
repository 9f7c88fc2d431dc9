import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { parse } from "yaml";
import * as z from "zod";
import { PACKAGE_ROOT } from "../../loaders/package-root.js";
import { alternativesIn, NEED_NAMES } from "../../src/components/routes/needs.js";
import type { PageInfo, SubjectKey } from "../../src/components/routes/routes.js";
import { SUBJECTS } from "../../src/components/routes/routes.js";
import { DataError, messageOf } from "../../src/lib/study/errors.js";

const FRONT_MATTER = /^\uFEFF?---[ \t]*\r?\n(.*?)^---[ \t]*$/ms;
/** `article-[article].md` is one page for each article. */
const FILE_NAME = /^([A-Za-z0-9][\w-]*?)(?:-\[(\w+)\])?\.md$/;

const need = z.string().refine((text) => alternativesIn(text).every((name) => NEED_NAMES.includes(name)), {
  error: `choose from: ${NEED_NAMES.join(", ")}`,
});

const frontMatterSchema = z.strictObject({
  title: z.coerce.string().optional(),
  section: z.string().nullable().optional(),
  order: z.number().optional(),
  needs: z
    .union([need.transform((one) => [one]), z.array(need)], { error: `choose from: ${NEED_NAMES.join(", ")}` })
    .default([]),
  draft: z.boolean().default(false),
  // Framework's own, which this site's layout has no use for.
  ...Object.fromEntries(
    ["toc", "theme", "sidebar", "pager", "index", "keywords"].map((key) => [key, z.unknown().optional()]),
  ),
});

export interface PageSource {
  info: PageInfo;
  order: number;
  /** With blank lines for its front matter, so that every line keeps its number. */
  markdown: string;
}

/** The pages in a folder, in the order of the menu. `defaults` hold where a page does not say. */
export function pageSources(folder: string, defaults: { section?: string; order: number }): PageSource[] {
  return readdirSync(folder)
    .filter((name) => /\.md$/i.test(name) && !name.startsWith("."))
    .sort()
    .flatMap((name) => readPage(join(folder, name), defaults))
    .sort((a, b) => a.order - b.order);
}

export function studyPageSources(): PageSource[] {
  return pageSources(join(PACKAGE_ROOT, "src/[study]"), { order: 1000 });
}

function readPage(path: string, defaults: { section?: string; order: number }): PageSource[] {
  const [, name, each] = FILE_NAME.exec(basename(path).replace(/\.md$/i, ".md")) ?? [];
  if (name === undefined || (each !== undefined && !Object.hasOwn(SUBJECTS, each))) {
    throw new DataError(`${path}: a page's name is its address. Use only the letters a to z, digits, - and _.`);
  }
  const text = new TextDecoder().decode(readFileSync(path));
  const found = FRONT_MATTER.exec(text);
  const [head, yaml] = found?.index === 0 ? found : ["", ""];
  const {
    title,
    section = each ? undefined : defaults.section,
    order = defaults.order,
    needs,
    draft,
  } = readFrontMatter(yaml, path);
  const markdown = head.replace(/[^\n]/g, "") + text.slice(head.length);
  const heading = /^# +([^<$\n]+?)\s*$/m.exec(markdown)?.[1];
  const info = {
    name,
    title: title ?? heading ?? name,
    section: section ?? undefined,
    needs,
    each: each as SubjectKey | undefined,
  };
  return draft ? [] : [{ info, order, markdown }];
}

function readFrontMatter(yaml: string, path: string): z.infer<typeof frontMatterSchema> {
  let fields: unknown;
  try {
    fields = parse(yaml) ?? {};
  } catch (error) {
    const line = (error as { linePos?: { line: number }[] }).linePos?.[0].line ?? 1;
    throw new DataError(
      `${path}:${line + 1}: the front matter is not YAML. ${messageOf(error).split(" at line ")[0]}.`,
    );
  }
  const { data, error } = frontMatterSchema.safeParse(fields);
  if (data) return data;
  const [issue] = error.issues;
  const key = String(issue.code === "unrecognized_keys" ? issue.keys[0] : issue.path[0]);
  const line = yaml.split("\n").findIndex((text) => text.startsWith(key)) + 2;
  const cause =
    issue.code === "unrecognized_keys"
      ? "the front matter takes title, section, order, needs and draft"
      : issue.message;
  throw new DataError(`${path}:${line}: ${key}: ${cause}.`);
}
