import * as z from "zod";

/** YAML reads `id: 9` as a number; ids are trimmed text in NFC. */
export const idSchema = z
  .union([z.string(), z.number()])
  .transform((id) => String(id).trim().normalize("NFC"))
  .pipe(z.string().min(1));

/** Only web addresses, so that a manifest cannot put a script behind a link. */
export const linkSchema = z.url({ protocol: /^https?$/ });
