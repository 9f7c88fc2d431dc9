/** Apart from the tables themselves, so that the command line can list them without loading any. */
export const TABLE_NAMES = [
  ...["raters", "articles", "pairs", "panels", "baselines", "conflicts", "conflict-summary", "ratings", "missing"],
  ...["classes", "yardstick", "stand-in", "responses", "methods", "gaps", "regions", "countries", "groups"],
  ...["difficulty", "consistency", "compare", "peers", "judges", "verdicts", "favour", "peer-alignment"],
] as const;
export type TableName = (typeof TABLE_NAMES)[number];
