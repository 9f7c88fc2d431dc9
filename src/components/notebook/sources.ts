/** Text from a study or a user, written into a cell so that it stays text. */

/** The source of a SQL cell that runs exactly this text. */
export function plainSql(sql: string): string {
  return sql.replaceAll("${", "\\${");
}

/** The source of a Markdown cell that shows exactly these words. */
export function plainMarkdown(text: string): string {
  return text.replace(/\s+/g, " ").replace(/[\\`*_[\]<>$&#|~]/g, "\\$&");
}

/** Filters and settings as a JavaScript object. `more` are names to add to it. */
export function settingsCode(settings: Record<string, string[]>, ...more: string[]): string {
  const entries = Object.entries(settings).flatMap(([key, values]) => {
    const value = JSON.stringify(values.length === 1 ? values[0] : values);
    return values.length === 0 ? [] : [`${/^[a-z]\w*$/i.test(key) ? key : JSON.stringify(key)}: ${value}`];
  });
  return `const settings = {${[...entries, ...more].join(", ")}};`;
}
