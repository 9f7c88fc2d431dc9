import { setTimeout as sleep } from "node:timers/promises";
import pLimit, { type LimitFunction } from "p-limit";

/** After a 429 has taken one away, this many replies win back one request at once. */
const REPLIES_PER_SLOT = 20;

/** How many requests one endpoint gets at once, and when it gets none. */
export class Pace {
  private readonly limit: LimitFunction;
  private slots: number;
  private quietUntil = 0;

  constructor(
    private readonly most: number,
    private readonly signal: AbortSignal,
  ) {
    this.limit = pLimit(most);
    this.slots = most;
  }

  admit(request: () => Promise<void>): Promise<void> {
    return this.limit(async () => {
      while (Date.now() < this.quietUntil) await sleep(this.quietUntil - Date.now(), 0, { signal: this.signal });
      await request();
    });
  }

  pause(ms: number): void {
    this.quietUntil = Math.max(this.quietUntil, Date.now() + ms);
  }

  slowDown(): void {
    this.resize(this.slots - 1);
  }

  speedUp(): void {
    if (this.slots < this.most) this.resize(this.slots + 1 / REPLIES_PER_SLOT);
  }

  private resize(slots: number): void {
    this.slots = Math.min(Math.max(slots, 1), this.most);
    this.limit.concurrency = Math.floor(this.slots);
  }
}
