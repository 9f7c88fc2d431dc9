import { appendFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { button, finished, run, sandboxOf } from "../notebook/driving.js";
import { withSite } from "./at-scale.js";
import { medians, row, simulatedStudy, timedAtlas } from "./measure.js";
import { appeared } from "./page-timing.js";

const VERDICTS = "FROM scores WHERE criterion = 'verdict'";

/** From an action until the notebook has run. */
async function timeRun(page, action) {
  const running = appeared(page, ".notebook[data-run=busy]");
  const start = performance.now();
  await action();
  await running;
  await appeared(page, ".notebook[data-run=done]");
  const ms = performance.now() - start;
  await finished(page);
  return ms;
}

async function timeNotebook({ host, browser, slug }) {
  const page = await browser.newPage();
  const url = `${host.url}${slug}/notebook.html`;
  const open = await timeRun(page, () => page.goto(url));
  const menu = sandboxOf(page).locator("select").first();
  const [input] = await medians(3, (round) => timeRun(page, () => menu.selectOption({ index: round + 1 })));

  await page.goto("about:blank");
  await page.goto(`${url}#notebook=2`);
  const cell = await run(page, 0, "SELECT 1");
  await cell.locator(".cm-content").fill(`SELECT rater, avg(score) AS valid ${VERDICTS} GROUP BY rater`);
  const query = await timeRun(page, () => button(cell, "Run").click());
  await run(page, 0, `SELECT item, rater, label AS value, cluster ${VERDICTS}`);
  const start = performance.now();
  await cell.getByLabel("Show as").selectOption("kappa");
  await appeared(page, ".cell .heatmap");
  const kappa = performance.now() - start;
  return { "notebook: opening": open, "notebook: an input": input, "notebook: a query": query, "notebook: κ": kappa };
}

/** The notebook, and a build after an edit to an author's page, on a small study and at the paper's size. */
export async function benchResearcher(work) {
  const rows = [];
  for (const size of ["small", "paper"]) {
    const study = simulatedStudy(join(work, "authored"), size);
    const story = join(study, "pages/story.md");
    mkdirSync(join(study, "pages"));
    writeFileSync(story, '# A story\n\n<atlas-figure name="kappa"></atlas-figure>\n');
    const { rows: times } = await withSite(work, `authored-${size}`, [study], async (site) => {
      const [edit] = await medians(3, async (round) => {
        appendFileSync(story, `\nSentence ${round}.\n`);
        return (await timedAtlas(["build", study, "--out", site.out], join(work, "cache"))).ms;
      });
      return { ...(await timeNotebook(site)), "build after a page's edit": edit };
    });
    rows.push(...Object.entries(times).map(([what, ms]) => row(`${size}: ${what}`, ms, null, "ms")));
  }
  return rows;
}
