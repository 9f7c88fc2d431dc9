import { WESTERN } from "../../src/lib/geography/western.js";
import type { Effects, Simulation } from "../../src/lib/study/simulation.js";
import { COUNTRIES, FAMILIES, TOPIC_GROUPS } from "./cast.js";

/** 59 countries by 23 topics make the paper's 1,357 cells. */
const SIZES = {
  small: { models: 6, countries: 24, topics: 8, samples: 3 },
  paper: { models: 20, countries: 59, topics: 23, samples: 5 },
  tenfold: { models: 20, countries: 59, topics: 230, samples: 5 },
};
const PEOPLE = 4;
/** The correlation of what a person sees in a trace with how sound it is. */
const PERSON_DISCERNMENT = 0.93;
/** Every group gets the same distances from the middle of the scale, so none meets its ends more often. */
const TOPIC_DISTANCES = [0.5, 0.2, 0.4, 0.1, 0.45, 0.3];

export interface PlannedRater {
  id: string;
  name: string;
  family: string | null;
  /** As a judge: the correlation of what it sees in a trace with how sound the trace is. */
  discernment: number;
  /** As a judge: added to the soundness that it sees, in standard deviations. */
  leniency: number;
}

export interface PlannedModel extends PlannedRater {
  errorFactor: number;
  bias: number;
  spreadFactor: number;
  /** Added to the soundness of its traces, in standard deviations. */
  soundness: number;
}

/** The truth behind a simulated study. A role is named even where its effect is 0. */
export interface Plan {
  seed: number;
  samples: number;
  failures: number;
  effects: Effects;
  /** From the most skilled to the least. */
  models: PlannedModel[];
  people: PlannedRater[];
  countries: { id: string; western: boolean; errorFactor: number }[];
  topics: { id: string; title: string; group: string; mean: number; errorFactor: number }[];
  roles: Roles;
}

/** Ids of models, but for `hardGroup`, which is a group of topics. */
export interface Roles {
  bestModel: string;
  worstModel: string;
  lenientModel: string;
  steadiestModel: string;
  leastSteadyModel: string;
  lenientJudge: string;
  /** As discerning as a person. */
  goodJudge: string;
  weakJudge: string;
  hardGroup: string;
}

export function planSimulation(simulation: Simulation): Plan {
  const { seed, effects, failures } = simulation;
  const count = (what: keyof typeof SIZES.small): number => simulation[what] ?? SIZES[simulation.size][what];
  const { models, roles } = planModels(count("models"), effects);
  const hardGroup = TOPIC_GROUPS[TOPIC_GROUPS.length - 1][0];
  return {
    seed,
    samples: count("samples"),
    failures,
    effects,
    models,
    people: Array.from({ length: PEOPLE }, (_, index) => ({
      id: `person-${index + 1}`,
      name: `Simulated person ${index + 1}`,
      family: null,
      discernment: PERSON_DISCERNMENT,
      leniency: 0,
    })),
    countries: COUNTRIES.slice(0, count("countries")).map((id) => {
      const western = WESTERN.includes(id);
      return { id, western, errorFactor: western ? 1 : 1 + effects.region };
    }),
    topics: Array.from({ length: count("topics") }, (_, index) => {
      const round = Math.floor(index / TOPIC_GROUPS.length);
      const [group, titles] = TOPIC_GROUPS[index % TOPIC_GROUPS.length];
      const variant = Math.floor(round / titles.length);
      return {
        id: `t${index + 1}`,
        title: titles[round % titles.length] + (variant ? ` (variant ${variant + 1})` : ""),
        group,
        mean: (-1) ** (index + round) * TOPIC_DISTANCES[round % TOPIC_DISTANCES.length],
        errorFactor: group === hardGroup ? 1 + effects.hardTopics : 1,
      };
    }),
    roles: { ...roles, hardGroup },
  };
}

function planModels(count: number, effects: Effects): { models: PlannedModel[]; roles: Omit<Roles, "hardGroup"> } {
  const families = Math.min(FAMILIES.length, Math.floor(count / 2));
  const [last, middle] = [count - 1, Math.floor(count / 2)];
  const places = {
    bestModel: 0,
    worstModel: last,
    lenientModel: middle,
    steadiestModel: middle,
    leastSteadyModel: middle - 1,
    lenientJudge: 1,
    goodJudge: 0,
    weakJudge: last,
  };
  const models = Array.from({ length: count }, (_, index): PlannedModel => {
    const [family, number] = [FAMILIES[index % families], Math.floor(index / families) + 1];
    const shortfall = index === places.goodJudge ? 0 : index === places.weakJudge ? 1 : 1 / 8;
    return {
      id: `${family.toLowerCase()}-${number}`,
      name: `Sim ${family} ${number}`,
      family,
      errorFactor: 1 + (effects.skill * index) / last,
      bias: index === places.lenientModel ? effects.lenientModel : 0,
      // Steadiness starts from the middle of the ranking, so that it cannot be mistaken for skill.
      spreadFactor: 1 + (effects.consistency * ((index - middle + count) % count)) / last,
      soundness: effects.peerSkill * (0.5 - index / last),
      discernment: PERSON_DISCERNMENT * (1 - effects.judgeQuality * shortfall),
      leniency: index === places.lenientJudge ? effects.lenientJudge : 0,
    };
  });
  const roles = Object.fromEntries(Object.entries(places).map(([role, index]) => [role, models[index].id]));
  return { models, roles: roles as Omit<Roles, "hardGroup"> };
}
