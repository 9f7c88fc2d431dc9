import * as z from "zod/mini";
import type { Program } from "../../notebook/compile/programs.js";
import { SLOT_KINDS } from "../../slots/slot.js";

/** What the notebook's page tells its sandbox. */
export type ToSandbox =
  | { type: "styles"; css: string }
  /** Without a program, the cell is removed. */
  | { type: "define"; key: number; program?: Program }
  /** Where on the page each cell's output belongs, in the order of the cells. */
  | { type: "layout"; places: { key: number; top: number; label: string }[] }
  | { type: "answer"; id: number; value?: unknown; error?: string };

const [key, text] = [z.number(), z.string()];
const queries = z.array(z.object({ name: text, sql: text })).check(z.minLength(1));
const where = z.array(z.tuple([text, text]));
const words = z.optional(text);
const slot = z.object({
  kind: z.enum(SLOT_KINDS),
  where,
  ...{ name: words, caption: words, anchor: words, verdict: words, list: words },
});

const question = z.discriminatedUnion("of", [
  z.object({ of: z.literal("rows"), queries }),
  z.object({ of: z.literal("show"), key, queries }),
  z.object({ of: z.literal("report"), name: text, where }),
  z.object({ of: z.literal("blocks"), slot, state: z.record(text, z.array(text)) }),
]);

/** What a cell may not do itself, and the reader may be asked to. */
const offer = z.discriminatedUnion("of", [
  z.object({ of: z.literal("file"), name: text, content: z.instanceof(Blob) }),
  z.object({ of: z.literal("text"), text }),
  z.object({ of: z.literal("link"), href: text }),
]);

/** All that the page takes from its sandbox. A cell can forge any of it, so none of it is more than data. */
export const fromSandbox = z.discriminatedUnion("type", [
  z.object({ type: z.literal("ask"), id: z.number(), question }),
  z.object({ type: z.literal("offer"), offer }),
  z.object({ type: z.literal("height"), key, height: z.number() }),
  z.object({ type: z.literal("state"), key, state: z.enum(["running", "done", "failed"]), error: words }),
]);

export type FromSandbox = z.infer<typeof fromSandbox>;
export type Question = z.infer<typeof question>;
export type Offer = z.infer<typeof offer>;
