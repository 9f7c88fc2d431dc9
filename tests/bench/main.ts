import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Command, Option } from "commander";
import { formatInParts } from "../../cli/format-rows.js";
import { benchPages } from "./against-stock.js";
import { benchShapes, benchTenfold } from "./at-scale.js";
import { benchRebuild, benchReport } from "./commands.js";
import { benchCrowds } from "./crowds.js";
import { benchFormats } from "./formats.js";
import { simulatedStudy } from "./measure.js";
import { benchResearcher } from "./researcher.js";
import { benchRunner } from "./runner.js";
import { writeBaselines } from "./stock-site.js";

const SUITES = {
  async baselines(work) {
    const study = simulatedStudy(work, "paper");
    const rebuild = await benchRebuild(work, study);
    await writeBaselines(study, "verdict", join(work, "stock"), join(work, "verdicts.csv"));
    return [...(await benchPages(work)), ...(await benchReport(work)), ...rebuild];
  },
  async report(work) {
    await writeBaselines(simulatedStudy(work, "paper"), "verdict", join(work, "stock"), join(work, "verdicts.csv"));
    return benchReport(work);
  },
  runner: benchRunner,
  shapes: benchShapes,
  crowds: benchCrowds,
  formats: benchFormats,
  researcher: benchResearcher,
  tenfold: benchTenfold,
};

const { suite, json } = new Command("bench")
  .addOption(new Option("--suite <names...>", "what to measure").choices(Object.keys(SUITES)).default(["baselines"]))
  .option("--json", "print JSON")
  .parse()
  .opts();

const work = mkdtempSync(join(tmpdir(), "atlas-bench-"));
try {
  const rows = [];
  for (const name of suite) rows.push(...(await SUITES[name](work)));
  for (const text of formatInParts(rows, json ? "json" : "table")) process.stdout.write(text);
} finally {
  rmSync(work, { recursive: true, force: true });
}
