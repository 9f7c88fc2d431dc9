import { Command, CommanderError } from "commander";
import { DataError, UsageError } from "../src/lib/study/errors.js";
import { defineBuild } from "./commands/build.js";
import { defineCheck } from "./commands/check.js";
import { defineFigure } from "./commands/figure.js";
import { defineInit } from "./commands/init.js";
import { definePreview } from "./commands/preview.js";
import { defineReport } from "./commands/report.js";
import { defineRun } from "./commands/run.js";
import { log } from "./source-options.js";

const program = new Command("alignment-atlas")
  .description("Shows where language models depart from human norms, and how far model judges can be trusted.")
  .exitOverride();

// Each command imports its work only when it runs, so that none pays for another's libraries.
for (const define of [definePreview, defineBuild, defineReport, defineFigure, defineInit, defineCheck, defineRun])
  define(program);

// A reader such as `head` may close the pipe early.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit(0);
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : 2;
  } else if (error instanceof DataError || error instanceof UsageError) {
    log(`Error: ${error.message}`);
    process.exitCode = error instanceof UsageError ? 2 : 1;
  } else {
    throw error;
  }
}
