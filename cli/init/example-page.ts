export const EXAMPLE_PAGE_PATH = "pages/notes.md";

const FENCE = "```";

/** It holds for any study, and states no result of its own. */
export const EXAMPLE_PAGE = `# Notes on this study

<!-- This page is pages/notes.md: write your own here, or delete the file. docs/pages.md lists what a page can do. -->

How each rater uses the scale is a good thing to look at first.

<atlas-figure name="distributions"></atlas-figure>

## How much each rater rated

${FENCE}js
const criterion = view(Inputs.select(criteria.map((row) => row.criterion), {label: "Criterion"}));
${FENCE}

${FENCE}sql id=criteria
SELECT DISTINCT criterion FROM scores ORDER BY criterion
${FENCE}

${FENCE}sql
SELECT rater, kind, count(DISTINCT item) AS items
FROM scores
WHERE criterion = \${criterion}
GROUP BY rater, kind ORDER BY items DESC, rater
${FENCE}
`;
