// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these strings are cells.
import fc from "fast-check";
import { expect, test } from "vitest";
import { loopGuard } from "../../src/components/client/sandbox/loop-guard.js";
import { readCells } from "../../src/components/notebook/cells.js";
import { compileJavaScript } from "../../src/components/notebook/compile/javascript.js";
import { compileMarkdown } from "../../src/components/notebook/compile/markdown.js";
import { programsOf, withInputs } from "../../src/components/notebook/compile/programs.js";
import { splitTemplate } from "../../src/components/notebook/compile/template.js";
import { GUARD, IMPORT } from "../../src/components/notebook/names.js";
import { notebookPage } from "../../src/components/notebook/page-markdown.js";
import { plainMarkdown } from "../../src/components/notebook/sources.js";
import { evaluated } from "./support.js";

const [js, md] = ["js", "md"].map((type) => (source) => ({ type, source }));
const sql = (name, source, more) => ({ type: "sql", name, source, ...more });
const awkward = fc.string({ unit: fc.constantFrom(..."${}\\`'<>&#*_[]a \n") });
const echo = { rows: async (queries) => ({ columns: [], rows: queries }) };

function call(source, guard = () => {}, load = undefined) {
  return new Function(GUARD, IMPORT, `return async () => {${compileJavaScript(source).body}\n}`)(guard, load)();
}

test("an expression is displayed, and a program shares its names with cells in any order", async () => {
  const cells = [
    js("({sum: twice(a)}) // note"),
    js("const [a] = [20], b = 1"),
    js("function twice(x) { return 2 * x + b }"),
  ];
  const { run } = evaluated(echo, [...cells, js("a;"), js("display(1), display(2)"), md("It is ${twice(1)}.")]);
  expect(await Promise.all([0, 1, 2, 3, 4, 5].map(run))).toEqual([[{ sum: 41 }], [], [], [], [1, 2], [3]]);
});

test.each([
  ["const a = ", /Unexpected token/],
  ["1) + (2", /Unexpected token/],
  ["other = 1", /Assignment to external variable/],
  ["export const a = 1", /needs no export/],
])("%s is a mistake of its own cell alone", (source, message) => {
  const programs = programsOf(new Map([js(source), js("1")].entries()));
  expect([programs.get(0).mistake, programs.get(1).mistake]).toEqual([expect.stringMatching(message), undefined]);
});

test("imports are hoisted, in every form", async () => {
  const source =
    'const z = [a, c, d, e.b, (await import("m")).a];\nimport d, {a, b as c} from "m"; import * as e from "m"';
  expect((await call(source, undefined, async () => ({ a: 1, b: 2, default: 3 }))).z).toEqual([1, 2, 3, 2, 1]);
});

test("every turn of every loop is guarded, and loops mean what they did", async () => {
  let turns = 0;
  const source = `let n = 0
    outer: for (const a of [1, 2]) for (const b in {x: 1, y: 2}) if (a === 1) continue outer; else n++
    while (n < 4) n++
    do n++; while (n < 5)
    for (; n++ < 5;);`;
  expect([(await call(source, () => turns++)).n, turns]).toEqual([6, 2 + 3 + 2 + 1]);
});

test.each(["for (;;) {}", "while (true) await 0", "for (;;) try { for (;;); } catch {}"])("%s is ended", (source) =>
  expect(call(source, loopGuard(0.01))).rejects.toThrow("without a pause"),
);

test("a value in SQL stays a value, and an object is a report's filters", async () => {
  const source =
    "SELECT ${\"a'b\"}, ${[1, -2]}, ${null}, '\\d\\${x}' FROM report('pairs', ${{a: [1, \"'\"], b: null}})";
  const [{ sql: text }] = await evaluated(echo, [sql("q", source)]).value("q");
  expect(text.replaceAll(" ", "")).toBe("SELECT'a''b',1,-2,NULL,'\\d${x}'FROMreport('pairs','a=1','a=''')");
  await expect(evaluated(echo, [sql("q", "${[{a: 1}]}")]).value("q")).rejects.toThrow("A value in SQL is");
});

test("a SQL cell is given the cells that it may build on, and a column of the same name is no circle", async () => {
  const cells = [
    sql("a", "SELECT 1 AS b"),
    sql("b", 'FROM "Two words"'),
    sql("two words", "FROM A"),
    sql("ab", "FROM x"),
  ];
  expect((await evaluated(echo, cells).value("b")).map(({ name }) => name)).toEqual(["a", "two words", "b"]);
});

test("running a cell runs what it depends on, and nothing else", () => {
  const cells = [js("const n = 1"), js("other(n)"), sql("a", "SELECT ${n}"), md("${a.length}")];
  expect([...withInputs([3], programsOf(new Map(cells.entries())))].sort()).toEqual([0, 2, 3]);
});

test("any SQL of the first form runs as the same text", () => {
  const same = (text) => {
    expect(splitTemplate(readCells([{ sql: text }])[0].source)).toEqual({ strings: [text], expressions: [] });
  };
  fc.assert(fc.property(awkward, same), { seed: 1, numRuns: 500 });
});

test("a study's words in a Markdown cell are never code or markup", () => {
  const inert = (text) => {
    const { markup, expressions } = compileMarkdown(`# a ${plainMarkdown(text)}`);
    expect([expressions, markup.match(/</g).length]).toEqual([[], 2]);
  };
  fc.assert(fc.property(awkward, inert), { seed: 1, numRuns: 500 });
});

test("a page gets a title, its imports, and fences that hold their code", () => {
  const { name, text } = notebookPage([
    md("# κ: a `look`\n\n> ```js\n> shown()\n> ```"),
    js('figure("kappa") // ```'),
    sql('Two "words"', "FROM raters", { title: "Costs ${5}", show: "kappa", options: { weighting: "linear" } }),
  ]);
  expect(name).toMatch(/^notebook-[a-z-]+\.md$/);
  expect(text).toContain('title: "κ: a look"');
  expect(text).toContain("> ```js run=false\n> shown()");
  expect(text).toContain('````js\nfigure("kappa") // ```\n````');
  expect(text).toContain('Costs \\${5}\n\n```sql id="Two &quot;words&quot;" weighting=linear show=kappa\n');
  expect(text).toContain('import {figure} from "../components/atlas.js";');
  expect(() => notebookPage([js("1"), md("```js\nopen")])).toThrow("Cell 2 opens a block");
  expect(() => notebookPage([js("1 +")])).toThrow("Cell 1 has a mistake");
});
