import { shuffler } from "d3-array";
import { randomLcg } from "d3-random";
import type { Value } from "./value.js";

const PERMUTATIONS = 999;
const SEED = 42;

/** The observed group first, then seeded draws of as many units from all of them. */
export function drawGroups(members: number[], others: number[]): number[][] {
  const shuffle = shuffler(randomLcg(SEED));
  const draws = Array.from({ length: PERMUTATIONS }, () => shuffle([...members, ...others]).slice(0, members.length));
  return [members, ...draws];
}

/** Two-sided p from a gap for each of `drawGroups`: twice the smaller tail, the observed draw included. */
export function permutationP(gaps: Value[]): Value {
  const [observed] = gaps;
  if (typeof observed === "string") return observed;
  const defined = gaps.filter((gap) => typeof gap === "number");
  const atLeast = defined.filter((gap) => gap >= observed - 1e-12).length;
  const atMost = defined.filter((gap) => gap <= observed + 1e-12).length;
  return Math.min(1, (2 * Math.min(atLeast, atMost)) / defined.length);
}
