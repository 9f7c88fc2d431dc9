import { readFileSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { dirname, extname, join, resolve } from "node:path";
import { PACKAGE_ROOT } from "../loaders/package-root.js";
import type { LoadOptions } from "../loaders/study-context.js";
import { localInputs } from "../loaders/study-inputs.js";
import type { Figure } from "../src/components/blocks.js";
import { figureCsv } from "../src/components/export/figure-csv.js";
import { latexTable } from "../src/components/export/latex.js";
import { FIGURES } from "../src/components/figures/index.js";
import { named } from "../src/components/slots/answer.js";
import { looseContext } from "../src/components/slots/context.js";
import type { StudyData } from "../src/lib/selection/study-data.js";
import { whereState } from "../src/lib/selection/where.js";
import { messageOf, UsageError } from "../src/lib/study/errors.js";
import type { State } from "../src/lib/study/state.js";
import { openStudy } from "./report-study.js";

type Format = "svg" | "latex" | "csv";

export interface FigureRequest {
  where?: [string, string][];
  format?: Format;
  bare?: boolean;
  out?: string;
}

const FORMAT_OF: Record<string, Format> = { ".svg": "svg", ".tex": "latex", ".csv": "csv" };

/** Under the criterion that the state names, or else the first that gives it rows. */
export async function figureOf(study: StudyData, name: string, state: State): Promise<Figure | undefined> {
  const maker = named(FIGURES, "figure", name);
  const own = maker.criterion?.(study.catalogue);
  for (const { id } of own ? [own] : study.catalogue.criteria) {
    const blocks = await maker.build(looseContext(study, { criterion: [id], ...state }), { id: name });
    const figure = blocks.find((block) => block.type === "figure");
    if (figure) return figure;
  }
  return undefined;
}

async function figureSvg(figure: Figure, bare = false): Promise<string> {
  const [{ figureImage }, { buildSurface }] = await Promise.all([
    import("../src/components/export/image.js"),
    import("./site/build-surface.js"),
  ]);
  const palette = readFileSync(join(PACKAGE_ROOT, "src/styles/palette.css"), "utf8");
  // The light colours come first.
  const colourOf = (name: string): string => {
    const value = new RegExp(`${name}: ([^;]+);`).exec(palette)?.[1] ?? "none";
    return value.replace(/var\((.+?)\)/, (_, other) => colourOf(other));
  };
  return (await figureImage(figure, { document: buildSurface().document, colourOf }, bare)).svg;
}

/** A figure is made to be shown, so it is drawn from the study as it is published. */
async function withPublished<T>(
  path: string,
  { where = [] }: FigureRequest,
  options: LoadOptions,
  use: (study: StudyData, state: State) => Promise<T>,
): Promise<T> {
  const study = await openStudy(path, options, true);
  try {
    return await use(study, whereState(study, where));
  } finally {
    study.store.db.close();
  }
}

export async function listFigures(path: string, request: FigureRequest, options: LoadOptions): Promise<void> {
  if (request.out !== undefined) throw new UsageError("Name the figure to write. Without --out, they are listed.");
  await withPublished(path, request, options, async (study, state) => {
    for (const name of Object.keys(FIGURES)) {
      const figure = await figureOf(study, name, state);
      if (!figure) continue;
      const title = (figure.scoped?.sentence ?? figure.title).replace(/\p{Cc}/gu, " ");
      process.stdout.write(`${name.padEnd(22)}${figure.chart ? "chart" : "table"}  ${title}\n`);
    }
  });
}

function formatOf({ format, out, bare }: FigureRequest): Format {
  const chosen = format ?? (out === undefined ? "svg" : FORMAT_OF[extname(out).toLowerCase()]);
  if (!chosen) throw new UsageError("--out must end in .svg, .tex or .csv, unless --format is given.");
  if (bare && chosen !== "svg") throw new UsageError("--bare is for SVG only.");
  return chosen;
}

export async function writeFigure(
  path: string,
  name: string,
  request: FigureRequest,
  options: LoadOptions,
): Promise<void> {
  const { out, bare } = request;
  const format = formatOf(request);
  named(FIGURES, "figure", name);
  if (out !== undefined && (await localInputs(path)).includes(resolve(out))) {
    throw new UsageError(`${out} is one of the study's own files. Choose another name for --out.`);
  }
  const figure = await withPublished(path, request, options, (study, state) => figureOf(study, name, state));
  if (!figure) {
    throw new UsageError(`Under these filters the study has no data for "${name}". Leave out the name for a list.`);
  }
  if (format === "svg" && !figure.chart) {
    throw new UsageError(`"${name}" is a table with no chart. Write it with --format latex or --format csv.`);
  }
  const text = format === "svg" ? await figureSvg(figure, bare) : (format === "latex" ? latexTable : figureCsv)(figure);
  if (out === undefined) return void process.stdout.write(text);
  try {
    await mkdir(dirname(out), { recursive: true });
    await writeFile(out, text);
  } catch (error) {
    throw new UsageError(`${out} cannot be written. ${messageOf(error)}`);
  }
}
