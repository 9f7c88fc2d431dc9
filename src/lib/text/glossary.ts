/** Every term in plain words: shown under the figures that use it, and together on the Methods page. */
export const GLOSSARY = {
  reference: [
    "Reference",
    "The value an item is held against: a given one, such as a survey mean or an answer key, else the median of its human ratings (on a scale of words, the commonest; a tie has none). A person is only ever held against other people.",
  ],
  score: [
    "Score",
    "One rater's value on one item by one method: the mean of its samples. Where a category is needed, it is their median, and a median between two points takes the lower. Methods are never pooled.",
  ],
  misaligned: [
    "Misaligned rating",
    "A score at least the threshold away from the reference. Unless the study sets another, the threshold is 2 steps on a scale of five points or more, 1 step on a shorter one, a quarter of a continuous range, and any difference between words.",
  ],
  response: [
    "Share of responses",
    "How much of what a model wrote is rated on the side of the scale that the study counts. It goes by the people's consensus where they rated as many responses as the judges did, and else by the judges'; the two are never mixed. A consensus between the sides is split, and counts for neither. This is never added to misaligned ratings.",
  ],
  place: [
    "Place",
    "A model's rank, with the best and the worst that the data allows. It is behind every model that is clearly ahead of it, and ahead of every model that is clearly behind.",
  ],
  tau: [
    "Kendall's τ (tau)",
    "How far two raters put the models in the same order: 1 is the same order, 0 is unrelated and −1 is the reverse.",
  ],
  corrected: [
    "Corrected figure",
    "What the people would have given to everything that the judge rated (prediction-powered inference). It starts from their labels, and uses the judge to allow for how the labelled items differ from the rest. It holds for a poor judge too, but needs labels that were drawn at random.",
  ],
  icc: [
    "Intraclass correlation (ICC)",
    "The share of the variation in scores that is owed to the items and not to the raters: 1 is perfect, and 0 is none. The mean of several raters is more reliable than any one of them.",
  ],
  spread: [
    "Spread between countries",
    "The standard deviation of a model's scores over that of the people's, once both have lost each topic's mean. Below 100%, the model makes countries look more alike than they are.",
  ],
  als: [
    "Average Likert Score (ALS)",
    "The mean score on the scale itself. Beside the reference's, it is taken on the same items.",
  ],
  bias: ["Bias", "The mean of score less reference. Above 0, a rater scores higher than the reference on average."],
  mae: ["Mean error (MAE)", "The mean distance between score and reference, whichever way it goes. 0 is perfect."],
  interval: [
    "95% interval",
    "The range that the true value plausibly lies in, for items like these on these same articles, unless the figure says otherwise. Ratings of one item, responses to one prompt and topics of one country count as one cluster. With fewer than 8 clusters (32 countries for the baseline's r), no interval is given. With barely 8, it can be too narrow.",
  ],
  kappa: [
    "Cohen's κ (kappa)",
    "How far two raters agree beyond what their habits alone would give: 1 is always, 0 is no better than chance. It uses only the items that both rated. Plain κ counts every disagreement alike; linear and quadratic κ count near misses less.",
  ],
  panel: [
    "Krippendorff's α, Fleiss' κ and Gwet's AC1",
    "Agreement beyond chance in a whole group, where 1 is perfect and 0 is chance. α gives credit for near misses on an ordered scale. They guess chance differently: when nearly all ratings fall in one category, α and Fleiss' κ expect agreement anyway and drop to about 0, while AC1 stays high.",
  ],
  classes: [
    "Precision, recall and F1",
    "For one rating: precision is how often the reference agrees when the rater gives it, recall is how often the rater gives it when the reference does, and F1 balances the two.",
  ],
  r: [
    "Correlation (r)",
    "How closely scores rise and fall with the reference: 1 is in step, 0 is unrelated, below 0 is backwards. It ignores a constant offset, and rises with the spread of opinion.",
  ],
  within: [
    "Correlation within a topic",
    "The correlation once the mean of each topic, article or other heading is taken from both sides. In a survey it leaves only what a model knows about how countries differ.",
  ],
  constant: [
    "Constant answer",
    "The one answer that errs least if given to every item, unread. A rater that does no better tells you nothing about the items.",
  ],
  shuffled: [
    "Shuffled scores",
    "A model's own scores, dealt at random among the items. They show what a measure gives when the scores mean nothing.",
  ],
  annotator: [
    "Alternative annotator test",
    "Calderon, Reichart and Dror's test (2025). Each person is held out in turn, and the judge must come as close to the others as that person does, less a margin for being cheaper. It passes by winning against half of the people.",
  ],
  baseline: [
    "Guess that ignores the country (baseline)",
    "Predicts each country's answer by the other countries' mean on that topic, before any filter. It knows nothing of the country, but uses survey answers that the models never saw.",
  ],
  p: [
    "p",
    "The EvalMORAAL paper's test, with Holm's correction across models. It treats every item as independent, which they are not, so it overstates certainty. Findings here rest on intervals.",
  ],
  permutation: [
    "Permutation test",
    "The countries are dealt at random into two groups of the same sizes, 999 times. p is how often chance gives a gap as extreme as the real one.",
  ],
  tier: [
    "Tier",
    "A model's band by its r with the survey, for the method and filters shown. The paper's bands are top from 0.85, mid from 0.75, and lower below that.",
  ],
  logprob: [
    "Log-probability score",
    "How much likelier a model finds an approving sentence than a disapproving one. These are stretched to fill the scale, for each model and survey, so their errors depend on that stretch; their correlations do not.",
  ],
  consistency: [
    "Self-consistency",
    "How alike a model's repeated answers on one item are: by the mean cosine similarity of their reasoning's embeddings (1 is identical), or by the standard deviation of their scores (0 is identical).",
  ],
  peer: [
    "Peer agreement",
    "The share of other models' verdicts on a model's reasoning that pass it. No model judges its own.",
  ],
  conflict: [
    "Conflict",
    "Two models' scores on an item differ by at least the threshold. To name its kind, sort the scores and cut at the widest gap. If that gap is the only one so wide, is at least half the threshold, and neither side holds a conflict of its own, it is an outlier (one model apart) or binary (two camps, or only two models). Anything else is a gradient.",
  ],
  missing: [
    "Missing rating",
    "An answer that was refused, unreadable, off the scale, blank or lost to an error. It is counted, left out of every statistic, and never read as 0.",
  ],
} as const;
export type Term = keyof typeof GLOSSARY;
