import { cross, flatGroup, greatest, mean, median, sum } from "d3-array";

/** The definitions, written the slow and obvious way on a study's rows. */
export function naive({ rows, values, scale }) {
  const [nominal, continuous] = [typeof values[0] === "string", scale.includes(".0")];
  const number = (value) => (nominal ? values.indexOf(value) : value);
  const starts = continuous ? [-1, -0.6, -0.2, 0.2, 0.6] : values.map(number);
  const category = (value) => starts.findLastIndex((start) => value >= start - 1e-9);
  const majority = (list) => {
    const counts = flatGroup(list, (value) => value).map(([value, same]) => [value, same.length]);
    const top = greatest(counts, ([, count]) => count);
    return counts.filter(([, count]) => count === top[1]).length === 1 ? top[0] : undefined;
  };
  const middle = nominal ? majority : median;
  const usable = rows.filter(({ rating }) => rating !== "");
  const answers = flatGroup(usable, ({ item, rater, method }) => [item, rater, method].join()).map(([, samples]) => {
    const list = samples.map(({ rating }) => number(rating));
    return { ...samples[0], list, score: (nominal ? majority : mean)(list), category: category(middle(list)) };
  });
  /** Words that tie take one that misses the reference, if the rater is held against one. */
  const settled = (answer) => {
    const people = answers.filter((s) => s.item === answer.item && s.kind === "human" && s.score !== undefined);
    const byPeople = answer.kind === "model" ? majority(people.map(({ score }) => score)) : undefined;
    const reference = answer.reference === "" ? byPeople : number(answer.reference);
    if (reference === undefined) return [];
    const count = (word) => answer.list.filter((each) => each === word).length;
    const tied = answer.list.filter((word) => count(word) === Math.max(...answer.list.map(count))).sort();
    const score = tied[0] === reference ? tied.at(-1) : tied[0];
    return [{ ...answer, score, category: score }];
  };
  const scores = answers.flatMap((answer) => (answer.score === undefined ? settled(answer) : [answer]));
  const steps = (score, reference, given) => {
    if (nominal) return Number(score !== reference);
    if (continuous) return score - reference;
    const at = Math.min(category(score), starts.length - 2);
    const half = !given && !starts.includes(reference) ? 0.5 : 0;
    return at + (score - starts[at]) / (starts[at + 1] - starts[at]) - (category(reference) + half);
  };
  const others = ({ item, rater }) =>
    middle(scores.filter((s) => s.item === item && s.kind === "human" && s.rater !== rater).map((s) => s.score));
  const held = scores
    .map((s) => ({ ...s, given: s.reference !== "", reference: s.reference === "" ? others(s) : number(s.reference) }))
    .filter(({ reference }) => reference !== undefined);
  const threshold = continuous ? 0.5 : values.length >= 5 ? 2 : 1;

  const errors = (list) => ({
    n: list.length,
    misaligned: mean(list, (s) => Math.abs(steps(s.score, s.reference, s.given)) >= threshold - 1e-9) ?? null,
    mae: nominal ? null : (mean(list, (s) => Math.abs(s.score - s.reference)) ?? null),
    bias: nominal ? null : (mean(list, (s) => s.score - s.reference) ?? null),
  });
  const kappas = (pairs) => {
    const chance = cross(pairs, pairs, ([a], [, b]) => [a, b]);
    const kappa = (power) => {
      const apart = (list) => mean(list, ([a, b]) => (a === b ? 0 : Math.abs(a - b) ** power));
      const unordered = power > 0 && nominal && values.length > 2;
      return apart(chance) > 0 && !unordered ? 1 - apart(pairs) / apart(chance) : null;
    };
    return { n: pairs.length, kappa: kappa(0), kappa_linear: kappa(1), kappa_quadratic: kappa(2) };
  };
  /** A median between two points counts half in each: every rating goes in twice. */
  const kappasWithReference = (list) => {
    const upper = (s) => category(s.reference) + Number(!continuous && !s.given && !starts.includes(s.reference));
    const twice = list.flatMap((s) => [category(s.reference), upper(s)].map((truth) => [truth, s.category]));
    return { ...kappas(twice), n: list.length };
  };
  const alpha = (list) => {
    const units = flatGroup(list, ({ item }) => item).flatMap(([, unit]) => (unit.length > 1 ? [unit] : []));
    const all = units.flat();
    const ranks = starts.map((_, at) => sum(all, (s) => (s.category < at ? 1 : s.category === at ? 0.5 : 0)));
    const distance = (a, b) =>
      nominal ? a.score !== b.score : (continuous ? a.score - b.score : ranks[a.category] - ranks[b.category]) ** 2;
    const apart = (unit) => sum(cross(unit, unit, distance)) / (unit.length - 1);
    return apart(all) > 0 ? 1 - sum(units, apart) / apart(all) : null;
  };
  return { scores, held, category, steps, others, errors, kappas, kappasWithReference, alpha, nominal };
}
