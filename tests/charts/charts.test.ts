import { describe, expect, it, vi } from "vitest";
import { buildSurface } from "../../cli/site/build-surface.js";
import { wrap } from "../../src/components/charts/canvas.js";
import { escapeLatex } from "../../src/components/export/latex-text.js";
import { matrixChart } from "../../src/components/figures/confusion.js";
import { chartHtml } from "../../src/components/markup/chart.js";
import { FORMATS } from "../../src/lib/text/format.js";
import { slugsOf } from "../../src/lib/text/slug.js";

const keys = [
  { label: "One", colour: "one" },
  { label: "Two", colour: "two" },
];
const CHARTS = {
  dots: {
    type: "dots",
    axis: "r",
    format: "number",
    keys,
    rules: [{ value: 0.5, label: "Baseline" }],
    rows: [
      {
        label: "A <model>",
        href: "a.html",
        dots: [
          { value: 0.7, low: 0.6, high: 0.8 },
          { value: 0.2, key: 1 },
        ],
      },
      { label: "Undefined", dots: [{ value: null }] },
    ],
  },
  bars: {
    type: "bars",
    axis: "Share",
    format: "percent",
    keys,
    left: 1,
    rows: [{ label: "Article 1", parts: [0.1, 0.3], text: "40%" }],
  },
  matrix: matrixChart(
    ["no", "yes"],
    [
      [3, 1],
      [0, 0],
    ],
    { shares: false, rowAxis: "Reference", columnAxis: "Judge", href: () => "b.html" },
  ),
  histogram: { type: "histogram", axis: "Error", domain: [-1, 1], shares: [0.25, 0.75], top: 0.75, rule: { value: 0 } },
  scatter: {
    type: "scatter",
    x: { axis: "x", format: "plain" },
    y: { axis: "y", format: "plain" },
    points: [
      { x: 0, y: 1, label: "A" },
      { x: 1, y: 0, label: "B" },
    ],
  },
};

describe("charts", () => {
  it.each(Object.keys(CHARTS))("%s matches its snapshot, with no warning", async (name) => {
    const warn = vi.spyOn(console, "warn");
    const { markup } = await chartHtml(CHARTS[name], name, { ...buildSurface(), widths: [340] });
    await expect(/<svg.*<\/svg>/s.exec(markup)[0].replaceAll("><", ">\n<")).toMatchFileSnapshot(
      `snapshots/${name}.svg`,
    );
    expect(warn).not.toHaveBeenCalled();
  });
});

describe("words and numbers", () => {
  it("never rounds some to none or most to all, and rounds halves up", () => {
    expect([0, 0.0004, 0.004, 0.125, 0.996, 0.9999, 1].map(FORMATS.percent)).toEqual([
      "0%",
      "<0.1%",
      "0.4%",
      "13%",
      "99.6%",
      ">99.9%",
      "100%",
    ]);
    expect([FORMATS.number(0.475), FORMATS.signed(-0.002)]).toEqual(["0.48", "−0.002"]);
  });

  it("wraps labels, and marks what it cuts", () => {
    expect(wrap("one two three four five six", 70, 2)).toEqual(["one two", "three fou…"]);
  });

  it("gives distinct, safe file names", () => {
    expect(slugsOf(["A", "a", "../x", "日本", "中国", "a-2"])).toEqual(["a", "a-2", "x", "id", "id-2", "a-2-2"]);
  });

  it("escapes LaTeX", () => {
    expect(escapeLatex("\\input{x} 5% a_b")).toBe("\\textbackslash{}input\\{x\\} 5\\% a\\_b");
  });
});
