import type { Database } from "../database/database.js";

/** Turns a table's `country` into ISO alpha-3 codes. Returns the names that are unknown, which stay as they are. */
export async function resolveCountries(db: Database, table: string): Promise<string[]> {
  const { resolveCountry } = await import("../geography/countries.js");
  const names = await db.query<{ name: string }>(
    `SELECT DISTINCT country AS name FROM ${table} WHERE country IS NOT NULL ORDER BY 1`,
  );
  const countries = names.map(({ name }) => ({ name, code: resolveCountry(name) }));
  const renamed = countries.filter(({ name, code }) => code !== undefined && code !== name);
  if (renamed.length > 0) {
    await db.run("CREATE TABLE country_codes (name VARCHAR, code VARCHAR)");
    await db.insert("country_codes", { name: "VARCHAR", code: "VARCHAR" }, renamed);
    await db.run(`UPDATE ${table} SET country = code FROM country_codes WHERE country = name`);
    await db.run("DROP TABLE country_codes");
  }
  return countries.filter(({ code }) => code === undefined).map(({ name }) => name);
}
