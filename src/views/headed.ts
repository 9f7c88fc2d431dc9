import type { Block, Content } from "../page/page.js";

/** The first figure's finding becomes the page's title, and that figure takes a plain one. */
export function headed(blocks: Block[], plainTitle: string, lead?: string): Content {
  const first = blocks.find((block) => block.type === "figure");
  if (!first) return { title: "There is not enough data for this view", lead: "Remove a filter to see more.", blocks };
  return {
    title: first.title,
    lead,
    blocks: blocks.map((block) => (block === first ? { ...first, title: plainTitle, finding: first.title } : block)),
  };
}

/** A finding as a page's title, with its interval moved to the line below. */
export function headline(finding: string): Pick<Content, "title" | "lead"> {
  const [aside, range] = / \(95% interval ([^)]*)\)/.exec(finding) ?? [];
  return aside ? { title: finding.replace(aside, ""), lead: `The 95% interval is ${range}.` } : { title: finding };
}
