import { join } from "node:path";
import { openDatabase } from "../../loaders/database/node-database.js";
import { literal } from "../../src/lib/database/sql.js";

const SHAPES = {
  "60-raters": { items: 10_000, raters: 60, articles: 12 },
  "500-articles": { items: 50_000, raters: 8, articles: 500 },
  "million-items": { items: 1_000_000, raters: 2, articles: 20 },
};

/** Simulated ratings files of other shapes than the paper's. A quarter of the raters, and at least one, are people. */
export async function writeShapes(work) {
  const db = await openDatabase();
  const files = [];
  for (const [name, { items, raters, articles }] of Object.entries(SHAPES)) {
    files.push([name, join(work, `${name}.csv`)]);
    await db.run(`COPY (
      SELECT 'item ' || i AS item, 'simulated ' || r AS rater, if(r % 4 = 0, 'human', 'model') AS kind,
        greatest(1, least(5, (hash(i) % 5)::INTEGER + (hash(i, r) % 3)::INTEGER)) AS rating, 'Article ' || i % ${articles} AS article,
        'batch ' || hash(i, 'batch') % 4 AS batch, 'Simulated text ' || hash(i, 'text') % 5000 AS text
      FROM range(${items}) a(i), range(${raters}) b(r) ORDER BY i, r) TO ${literal(files.at(-1)[1])} (HEADER)`);
  }
  db.close();
  return files;
}
