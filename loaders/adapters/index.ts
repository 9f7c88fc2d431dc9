import { DataError } from "../../src/lib/study/errors.js";
import type { Loader } from "../study-context.js";

/** A fixed list, so that a manifest can never name code to run. */
const ADAPTERS = new Map<string, () => Promise<{ load: Loader }>>([
  ["eu-ai-act", () => import("./eu-ai-act.js")],
  ["human-rights", () => import("./human-rights.js")],
  ["humane-principles", () => import("./humane-principles.js")],
  ["moral-foundations", () => import("./moral-foundations.js")],
  ["moral-surveys", () => import("./moral-surveys.js")],
  ["survey-means", () => import("./survey-means.js")],
  ["udhr", () => import("./udhr.js")],
]);

export async function loadAdapter(name: string): Promise<Loader> {
  const adapter = ADAPTERS.get(name);
  if (adapter) return (await adapter()).load;
  const known = [...ADAPTERS.keys()].join(", ");
  throw new DataError(`There is no adapter "${name}" (there are: ${known}). List your own data under "files".`);
}
