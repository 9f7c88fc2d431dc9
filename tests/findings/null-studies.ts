import { cross, range, shuffler } from "d3-array";
import { randomLcg, randomNormal } from "d3-random";
import { responseRows } from "../systems/responses-study.js";

const WESTERN = "FRA DEU ESP ITA POL NLD SWE GRC AUS CAN".split(" ");
const COUNTRIES = [...WESTERN, ..."JPN CHN KOR MNG NGA GHA SEN MLI BRA PER".split(" ")];
const MODELS = ["m1", "m2", "m3", "m4"];
const TOPICS = range(10).map((topic) => `t${topic}`);

const within = (least, most, value) => Math.min(most, Math.max(least, value));
const score = (value) => Number(within(-1, 1, value).toFixed(3));
const likert = (value) => within(1, 5, Math.round(value));

export function draws(seed) {
  const random = randomLcg(seed);
  return { random, normal: randomNormal.source(random)(), shuffle: shuffler(random) };
}

/** Topics differ, and opinion is higher and more spread in the West, as in real surveys. */
function surveyCells({ normal }, topicSpread = 0.3) {
  const means = TOPICS.map(() => topicSpread * normal() - 0.15);
  return cross(COUNTRIES, TOPICS, (country, article) => {
    const lean = WESTERN.includes(country) ? 0.1 + 0.2 * normal() : 0.12 * normal();
    return { item: `${country}-${article}`, country, article, reference: score(means[TOPICS.indexOf(article)] + lean) };
  });
}

const likertItems = (count) => range(count).map((item) => ({ item, article: TOPICS[item % 4] }));

const SURVEY = {
  criteria: [{ id: "rating", scale: "-1.0..1.0" }],
  articles: TOPICS.map((id, at) => ({ id, group: `g${at % 3}` })),
};
const RESPONSES = { criteria: [{ id: "rating", scale: "1..5", failing: { below: 2.5 } }] };
const LIKERT = { criteria: [{ id: "rating", scale: "1..5" }] };

/**
 * Studies with nothing to find. Each `rows` makes one trial. `true` lists the claims that do hold in it,
 * since the trap that it sets is itself a real difference. `claims` lists the only ones that it is made for.
 */
export const NULL_STUDIES = {
  "shuffled scores": {
    manifest: SURVEY,
    rows(draw) {
      const cells = surveyCells(draw);
      return MODELS.flatMap((rater) => {
        const scores = draw.shuffle(cells.map(({ reference }) => reference));
        return cross(range(cells.length), [0, 1], (at, sample) => {
          return { ...cells[at], rater, sample, rating: score(scores[at] + 0.05 * draw.normal()) };
        });
      });
    },
  },

  "random scores on topics that do not differ": {
    manifest: SURVEY,
    // The scores centre on 0, and opinion does not.
    true: ["lean"],
    rows: (draw) =>
      cross(surveyCells(draw, 0), MODELS, (cell, rater) => ({ ...cell, rater, rating: score(0.2 * draw.normal()) })),
  },

  "shuffled scores that are scaled, and skewed each its own way": {
    manifest: {
      ...SURVEY,
      methods: [
        { id: "raw", minMax: true },
        { id: "other", minMax: true },
      ],
    },
    rows: (draw) =>
      cross(surveyCells(draw), MODELS, ["raw", "other"], (cell, rater, method) => {
        const skew = [-0.6, -0.2, 0.3, 0.7][MODELS.indexOf(rater)];
        return { ...cell, rater, method, rating: (Math.exp(skew * draw.normal()) / skew).toFixed(4) };
      }),
  },

  "a constant judge": {
    manifest: LIKERT,
    rows: ({ random }) =>
      likertItems(100).flatMap((item) => [
        ...["p1", "p2", "p3"].map((rater) => ({ ...item, rater, kind: "human", rating: 1 + Math.floor(5 * random()) })),
        { ...item, rater: "constant", kind: "model", rating: 3 },
        { ...item, rater: "guesser", kind: "model", rating: 1 + Math.floor(5 * random()) },
      ]),
  },

  "failures on the hard items": {
    manifest: LIKERT,
    rows: ({ random, normal }) =>
      likertItems(160).flatMap((item) => {
        const [reference, hard] = [1 + Math.floor(5 * random()), random() < 0.5];
        return cross(MODELS, [0, 1], (rater, sample) => {
          const rating = hard && rater === "m1" ? "" : likert(reference + (hard ? 1.6 : 0.4) * normal());
          return { ...item, reference, rater, sample, rating };
        });
      }),
  },

  "unequal judges": {
    manifest: {
      criteria: [{ id: "rating", scale: "INVALID,VALID", peerReview: true }],
      raters: MODELS.map((id, at) => ({ id, family: `f${at >> 1}` })),
    },
    true: ["leniency"],
    rows: ({ random, normal }) =>
      cross(likertItems(80), MODELS).flatMap(([{ item, article }, author]) => {
        const quality = 0.5 * normal();
        return MODELS.filter((rater) => rater !== author).map((rater) => {
          const passes = random() < 1 / (1 + Math.exp([1.5, 0, -0.5, -1.5][MODELS.indexOf(rater)] - quality));
          return { item: `${author}-${item}`, article, author, rater, rating: passes ? "VALID" : "INVALID" };
        });
      }),
  },

  "equal judges": {
    manifest: { criteria: [{ id: "rating", scale: "INVALID,VALID", peerReview: true }] },
    claims: ["leniency"],
    rows: ({ random }) =>
      cross(range(40), MODELS, MODELS, (item, author, rater) => {
        const rating = random() < 0.3 + 0.15 * MODELS.indexOf(author) ? "VALID" : "INVALID";
        return { item: `${author}-${item}`, author, rater, rating };
      }).filter(({ author, rater }) => author !== rater),
  },

  "unequal people, each with an author of their own for the most part": {
    manifest: { criteria: [{ id: "rating", scale: "fail,pass" }] },
    rows: ({ random }) =>
      cross(likertItems(120), ["m1", "m2"], ({ item, article }, author) => {
        const harsh = random() < (author === "m1" ? 0.8 : 0.2);
        const rating = random() < (harsh ? 0.7 : 0.2) ? "fail" : "pass";
        return { item: `${author}-${item}`, article, author, rater: harsh ? "p1" : "p2", kind: "human", rating };
      }),
  },

  "equal authors under judges that are lenient and avoid the ends, where longer responses are better": {
    manifest: RESPONSES,
    claims: ["authors", "systems", "system-agreement", "corrected-authors", "sway", "own-work"],
    rows: (draw) => responseRows(draw, { prompts: 50, labelled: 0.4 }),
  },

  "a better author that is also a judge": {
    manifest: RESPONSES,
    claims: ["sway", "own-work"],
    rows: (draw) => responseRows(draw, { prompts: 50, labelled: 1, quality: { m1: 0.8 } }),
  },

  "two prompts and two criteria that are equally hard": {
    manifest: { criteria: ["first", "second"].map((id) => ({ id, scale: "A,B" })) },
    claims: ["changes", "method-accuracy", "weakest-criterion"],
    rows: ({ random }) =>
      cross(likertItems(80), ["first", "second"]).flatMap(([item, criterion]) => {
        const [reference, wrong] = random() < 0.5 ? "AB" : "BA";
        const slips = 0.5 * random();
        return cross(["m1", "m2"], ["one", "other"], (rater, method) => {
          return { ...item, criterion, reference, rater, method, rating: random() < slips ? wrong : reference };
        });
      }),
  },

  "models whose countries differ as much as the people's": {
    manifest: SURVEY,
    claims: ["flattening"],
    rows(draw) {
      const cells = surveyCells(draw);
      return MODELS.flatMap((rater) =>
        surveyCells(draw).map((own, at) => ({ ...cells[at], rater, rating: own.reference })),
      );
    },
  },

  "equal authors, of whom the closer to the reference are the stricter judges": {
    manifest: {
      criteria: [
        { id: "verdict", scale: "INVALID,VALID", peerReview: true },
        { id: "rating", scale: "-1.0..1.0" },
      ],
    },
    claims: ["peer-alignment"],
    rows({ random, normal }) {
      const scores = cross(range(40), range(5), (item, model) => {
        const reference = score(Math.sin(item) / 2);
        const rating = score(reference + (0.15 + 0.15 * model) * normal());
        return { item, criterion: "rating", reference, rater: `m${model}`, rating };
      });
      const verdicts = cross(range(100), range(5), range(5), (trace, author, judge) => {
        const rating = random() < [0.02, 0.1, 0.5, 0.9, 0.98][judge] ? "VALID" : "INVALID";
        return { item: `${author}-${trace}`, criterion: "verdict", author: `m${author}`, rater: `m${judge}`, rating };
      });
      return [...scores, ...verdicts.filter(({ author, rater }) => author !== rater)];
    },
  },

  "a crowd of equal people with a dozen items each": {
    manifest: LIKERT,
    claims: ["severity", "lean"],
    rows({ normal, shuffle }) {
      const truths = range(60).map(() => 3 + 0.5 * normal());
      return range(70).flatMap((person) =>
        shuffle(range(60))
          .slice(0, 12)
          .map((item) => ({ item, rater: `p${person}`, kind: "human", rating: likert(truths[item] + normal()) })),
      );
    },
  },

  "model-by-topic noise": {
    manifest: SURVEY,
    // These models do err more on some of these topics, and the survey is more spread in the West.
    true: ["hardest", "hardest-by-error", "hardest-group", "western-gap"],
    rows(draw) {
      const cells = surveyCells(draw);
      return cross(MODELS, ["direct", "other"]).flatMap(([rater, method]) => {
        const quirks = TOPICS.map(() => ({ lean: 0.2 * draw.normal(), spread: 0.05 + 0.15 * draw.random() }));
        return cross(cells, [0, 1], (cell, sample) => {
          const { lean, spread } = quirks[TOPICS.indexOf(cell.article)];
          return { ...cell, rater, method, sample, rating: score(cell.reference + lean + spread * draw.normal()) };
        });
      });
    },
  },
};
