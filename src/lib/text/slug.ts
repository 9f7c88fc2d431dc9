import slugify from "slugify";

/** File names for ids: safe on any host, and distinct even where a file system ignores case. */
export function slugsOf(ids: string[], reserved: string[] = []): string[] {
  const taken = new Set(reserved);
  return ids.map((id) => {
    const stem = slugify(id.replace(/[^\p{L}\p{N}]+/gu, " "), { lower: true, strict: true }).slice(0, 60) || "id";
    let slug = stem;
    for (let copy = 2; taken.has(slug); copy++) slug = `${stem}-${copy}`;
    taken.add(slug);
    return slug;
  });
}
