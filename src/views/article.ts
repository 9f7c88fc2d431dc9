import { exampleCards } from "../components/figures/examples.js";
import { panelFigure } from "../components/figures/panels.js";
import { rankingFigure } from "../components/figures/ranking.js";
import { responseFigure } from "../components/figures/responses.js";
import { alsFigure } from "../components/figures/scores.js";
import { errorYardstick, modelErrors } from "../lib/analysis/model-ranking.js";
import { panelRows } from "../lib/analysis/panels.js";
import { hasResponses, responseSides } from "../lib/analysis/responses.js";
import { literal } from "../lib/database/sql.js";
import { panelFinding } from "../lib/findings/judges.js";
import { misalignedFinding, responseFinding } from "../lib/findings/misalignment.js";

import { itemsCounted } from "../lib/text/words.js";
import type { Block } from "../page/page.js";
import type { View } from "./context.js";

export const article: View = async (selection, links) => {
  const { store, catalogue } = selection.study;
  const id = links.route.subject ?? "";
  const [{ text, url }] = await store.db.query<{ text: string | null; url: string | null }>(
    `SELECT text, url FROM ${await store.open("articles", 0)} WHERE id = ${literal(id)}`,
  );
  const panels = panelRows(selection);
  const sides = hasResponses(selection.criterion) ? responseSides(selection) : undefined;
  const findings = [
    sides && responseFinding(selection, sides),
    misalignedFinding(selection),
    panelFinding(selection, panels),
  ];
  const wording: Block[] = text
    ? [
        {
          type: "quote",
          heading: `What the ${catalogue.terms.article} says`,
          text,
          link: url && /^https?:\/\//i.test(url) ? { text: "Read it at its source", href: url } : undefined,
        },
      ]
    : [];
  return {
    title: links.route.name,
    lead: `What the ratings of ${itemsCounted(selection, selection.items.length)} on this ${catalogue.terms.article} show.`,
    blocks: [
      { type: "findings", findings: findings.flatMap((finding) => (finding ? [{ text: `${finding}.` }] : [])) },
      ...(sides ? responseFigure(selection, links, sides, "How often each model's own responses fail") : []),
      ...rankingFigure(selection, links, modelErrors(selection), errorYardstick(selection)),
      ...wording,
      ...alsFigure(selection, links),
      ...panelFigure(selection, panels).map((figure) => ({
        ...figure,
        title: "How much the raters agree among themselves",
      })),
      ...(await exampleCards(selection, links, { count: 3, full: true, browse: { article: [id] } })),
    ],
  };
};
