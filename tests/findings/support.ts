import { findingsOf } from "../../src/lib/findings/index.js";
import { wording } from "../../src/lib/findings/wording.js";
import { select } from "../../src/lib/selection/selection.js";

/** A claim's findings with their words; each filter is one value or a list. */
export async function found(study, claim, where = {}) {
  const state = Object.entries(where).map(([key, values]) => [key, [values].flat().map(String)]);
  const findings = await findingsOf(await select(study, Object.fromEntries(state)), claim);
  return findings.map((finding) => ({ ...finding, ...wording(finding) }));
}

export async function headline(study, claim, where) {
  return (await found(study, claim, where))[0];
}
