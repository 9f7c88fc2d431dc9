import { type Command, Option } from "commander";
import { loadOptions, type SourceFlags, withSourceOptions } from "../source-options.js";
import { whereOption } from "../where-option.js";
import type { FigureRequest } from "../write-figure.js";

export function defineFigure(program: Command): void {
  const format = new Option("--format <format>", "by default what --out ends in, or else svg");
  withSourceOptions(program.command("figure"))
    .description("write a figure as SVG, LaTeX or CSV, or list a study's figures")
    .argument("<study>", "a folder with a study.yaml, or one ratings file")
    .argument("[name]", "the figure; without it, the study's figures are listed")
    .addOption(whereOption())
    .addOption(format.choices(["svg", "latex", "csv"]))
    .option("--bare", "an SVG with no title or notes, for a paper that gives it a caption")
    .option("--out <file>", "write it there, and not to standard output")
    .action(async (path: string, name: string | undefined, flags: SourceFlags & FigureRequest) => {
      const { listFigures, writeFigure } = await import("../write-figure.js");
      const options = loadOptions(flags);
      await (name === undefined ? listFigures(path, flags, options) : writeFigure(path, name, flags, options));
    });
}
