import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { openStudy } from "../../cli/report-study.js";
import { figureOf } from "../../cli/write-figure.js";
import { latexTable } from "../../src/components/export/latex.js";
import { FIGURES } from "../../src/components/figures/index.js";
import { scratch } from "../support/cli.js";
import { pdflatexPath, ROOT } from "../support/environment.js";
import { LOAD } from "./support.js";

const pdflatex = pdflatexPath();
const NAMES = [
  "a_b & 50% #1 {x} $y ~ ^ \\end{table}",
  "[first] *star* <≥ κ ≤> | “quoted” — it’s",
  "Müller Łódź Çağ ą þ 模型 Модель 🙂",
  "W".repeat(70),
  "a long name of many ordinary words, which goes on well past the end of any column of a table",
];

/** Thirty raters and forty articles, with names that TeX chokes on or that do not fit. */
function hardStudy() {
  const named = (at) => NAMES[at] ?? `number ${at}`;
  const rows = Array.from({ length: 80 * 30 }, (_, at) => {
    const [item, rater] = [Math.floor(at / 30), at % 30];
    const rating = 1 + ((item + Math.floor(Math.abs(Math.sin(at)) * 3)) % 11);
    return {
      item: `i${item}`,
      article: named(item % 40),
      rater: named(rater),
      kind: rater < 27 ? "model" : "human",
      rating,
    };
  });
  const manifest = {
    version: 1,
    title: NAMES[0],
    files: [{ path: "r.json" }],
    criteria: [{ id: "c", scale: "1..11" }],
  };
  return scratch({ "study.yaml": JSON.stringify(manifest), "r.json": JSON.stringify(rows) });
}

async function tablesOf(path, state = {}) {
  const study = await openStudy(path, LOAD);
  const tables = {};
  for (const name of Object.keys(FIGURES)) {
    const figure = await figureOf(study, name, state);
    if (figure) tables[name] = latexTable(figure);
  }
  study.store.db.close();
  return tables;
}

/** What pdflatex complains of, each with the figure that it was setting. */
function complaints(tables, options, packages = "booktabs,graphicx,longtable") {
  const body = tables.map(([name, table]) => `\\typeout{FIGURE ${name}}\n${table}\\clearpage`);
  const document = `\\documentclass[${options}]{article}\\usepackage{${packages}}\\begin{document}\n${body.join("\n")}\\end{document}`;
  const cwd = scratch({ "all.tex": document });
  // The second run gives each longtable its final widths.
  const runs = [1, 2].map(
    () => spawnSync(pdflatex, ["-interaction=batchmode", "-draftmode", "all.tex"], { cwd }).status,
  );
  const parts = readFileSync(join(cwd, "all.log"), "latin1").split(/^FIGURE /m);
  expect(parts).toHaveLength(tables.length + 1);
  const found = parts.flatMap((part) =>
    (part.match(/^(!|Overfull|Missing character|LaTeX Warning: Float too large).*/gm) ?? []).map(
      (line) => `${part.split("\n")[0]}: ${line}`,
    ),
  );
  return [...found, ...runs.filter((status) => status !== 0)];
}

const it = {};
beforeAll(async () => {
  it.simulated = await tablesOf(join(ROOT, "data/simulated"));
  it.hard = await tablesOf(hardStudy());
});

test("a heatmap is a matrix, with a line for each of its rows", () => {
  const lines = it.simulated.kappa
    .split("\\midrule")
    .at(-1)
    .split("\\\\\n")
    .filter((line) => line.includes("&"));
  expect(lines.length).toBeLessThan(20);
  expect(it.simulated.kappa).toMatch(/\\caption\{Simulated data.*Shown: .*Settings: quadratic \$\\kappa\$.*Study: /s);
});

test("a long table runs across pages, and a wide one is dealt into parts", () => {
  expect(it.hard.classes).toMatch(/^% .*longtable.*\\endhead/s);
  expect(it.hard.kappa).toContain("Part 2 of");
});

describe.skipIf(!pdflatex)("pdflatex", () => {
  const all = () =>
    Object.entries(it).flatMap(([study, tables]) =>
      Object.entries(tables).map(([name, table]) => [`${study} ${name}`, table]),
    );

  test.each(["10pt", "12pt"])("sets every figure at %s with no error and no overflow", (size) => {
    expect(all().length).toBeGreaterThan(60);
    expect(complaints(all(), size)).toEqual([]);
  });

  test("needs only the packages that a table names", () => {
    const plain = all().filter(([, table]) => table.includes("usepackage{booktabs}"));
    expect(plain.length).toBeGreaterThan(5);
    expect(complaints(plain, "11pt", "booktabs")).toEqual([]);
  });
});
