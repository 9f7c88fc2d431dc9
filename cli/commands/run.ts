import { type Command, InvalidArgumentError, Option } from "commander";
import { STAGES, type Stage } from "../../loaders/results/protocol/question.js";
import { DataError, UsageError } from "../../src/lib/study/errors.js";
import type { Tally } from "../run/dispatch/tally.js";
import { loadOptions, log, type SourceFlags, withSourceOptions } from "../source-options.js";

interface RunFlags extends SourceFlags {
  dryRun?: boolean;
  maxRequests?: number;
  items?: number;
  traces?: number;
  model?: string[];
  stage?: Stage[];
}

const INTERRUPTED = 130;

export function defineRun(program: Command): void {
  withSourceOptions(program.command("run"))
    .description("ask the study's models and judges whatever is not stored yet")
    .argument("<study>", "a folder whose study.yaml has a run section")
    .option("--dry-run", "count requests and tokens, and send nothing")
    .option("--max-requests <n>", "stop after this many requests, retries included", wholeNumber)
    .option("--items <n>", "ask about a seeded sample of the items or cells", wholeNumber)
    .option("--traces <n>", "review a seeded sample of each model's traces", wholeNumber)
    .option("--model <id...>", "ask only these models")
    .addOption(new Option("--stage <stage...>", "run only these stages").choices(STAGES))
    .action(run);
}

async function run(study: string, flags: RunFlags): Promise<void> {
  if (flags.scale) throw new UsageError("A run takes its scale from the manifest's criteria, not from --scale.");
  const { estimateRun, runStudy } = await import("../run/run-study.js");
  const { maxRequests, items, traces, model: only, stage: stages } = flags;
  const options = { ...loadOptions(flags), maxRequests, items, traces, only, stages };
  if (flags.dryRun) {
    const { formatEstimates } = await import("../run/dispatch/estimate.js");
    process.stdout.write(`${formatEstimates(await estimateRun(study, options))}\n`);
    const { THINKING_TOKENS } = await import("../run/dispatch/fit.js");
    log(`Where no maxTokens is set, a model that thinks at length may write ${THINKING_TOKENS} tokens a reply.`);
    return;
  }
  const interrupt = new AbortController();
  process.on("SIGINT", () => {
    if (interrupt.signal.aborted) process.exit(INTERRUPTED);
    log("\nWaiting for the requests in flight. Press Ctrl-C again to drop them.");
    interrupt.abort();
  });
  conclude(await runStudy(study, { ...options, progress: process.stderr, signal: interrupt.signal }));
}

function conclude(tally: Tally): void {
  const { sent, answered, failed, failedAgain, cut, inputTokens, outputTokens, stoppedBy, complaints } = tally;
  if (sent === 0 && !stoppedBy) log("Nothing to ask: every reply is stored.");
  else log(`Requests sent: ${sent}. Replies stored: ${answered}. Tokens: ${inputTokens} in, ${outputTokens} out.`);
  if (cut > 0) log(`Cut off at the token limit: ${cut}. If they lack their answers, raise maxTokens.`);
  if (failed > 0) log(`Failed: ${failed}. They count as missing, and the next run asks them again.`);
  if (stoppedBy instanceof Error) throw stoppedBy;
  if (stoppedBy) log(`Stopped ${stoppedBy === "cap" ? "at the request cap" : "early"}. Run again to go on.`);
  if (stoppedBy === "interrupt") process.exitCode = INTERRUPTED;
  else if (complaints.length > 0) throw new DataError(complaints.join("\n"));
  else if (failed > failedAgain && answered === 0) throw new DataError("Every request failed.");
}

function wholeNumber(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError("Give a whole number.");
  return Number(text);
}
