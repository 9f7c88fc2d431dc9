import { Presets, SingleBar } from "cli-progress";

const MAX_WARNINGS = 10;

/** A bar with the time left on a terminal; a line now and then in a log file. */
export class Progress {
  private bar?: SingleBar;
  private lanes = new Map<string, { total: number; done: number }>();
  private started = 0;
  private readonly warned = new Set<string>();

  constructor(
    private readonly log: (message: string) => void,
    private readonly stream?: NodeJS.WritableStream,
  ) {}

  /** `totals` has each model's requests. Stages differ too much in speed to share one bar. */
  start(stage: string, totals: [name: string, total: number][]): void {
    if (!this.stream) return;
    this.lanes = new Map(totals.map(([name, total]) => [name, { total, done: 0 }]));
    this.started = Date.now();
    const format = `${stage.padEnd(9)} {bar} {value}/{total} requests, {left} left`;
    const options = { stream: this.stream, format, barsize: 24, noTTYOutput: true, notTTYSchedule: 30_000 };
    this.bar = new SingleBar(options, Presets.shades_classic);
    this.bar.start(
      totals.reduce((sum, [, total]) => sum + total, 0),
      0,
      { left: "?" },
    );
  }

  advance(name: string): void {
    const lane = this.lanes.get(name);
    if (lane) lane.done++;
    // Models work side by side, so the stage ends when the slowest does.
    const shares = [...this.lanes.values()].map(({ total, done }) => (done >= total ? 0 : (total - done) / done));
    this.bar?.increment({ left: duration((Math.max(...shares) * (Date.now() - this.started)) / 1000) });
  }

  finish(): void {
    this.bar?.stop();
    this.bar = undefined;
  }

  /** Says each thing once, and only so many things. */
  warn(message: string): void {
    if (this.warned.has(message) || this.warned.size >= MAX_WARNINGS) return;
    this.warned.add(message);
    this.log(`${this.bar && (this.stream as NodeJS.WriteStream).isTTY ? "\n" : ""}Warning: ${message}`);
  }
}

function duration(seconds: number): string {
  if (!Number.isFinite(seconds)) return "?";
  if (seconds < 90) return `${Math.round(seconds)} s`;
  const minutes = Math.round(seconds / 60);
  return minutes < 90 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}
