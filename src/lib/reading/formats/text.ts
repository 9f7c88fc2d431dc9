import { getBOMEncoding, normalizeEncoding, TextDecoder } from "@exodus/bytes/encoding-browser.js";
import { DataError } from "../../study/errors.js";
import { quote, ReadingError } from "../problems.js";

export interface Decoding {
  /** What messages call the text. */
  file?: string;
  encoding?: string;
  /** For the start of a file, which may end inside a character. */
  partial?: boolean;
}

/** As a byte-order mark or the user names it, and otherwise UTF-8. */
export function encodingOf(bytes: Uint8Array, named = "utf-8"): string {
  const encoding = getBOMEncoding(bytes) ?? normalizeEncoding(named);
  if (encoding && encoding !== "replacement") return encoding;
  throw new DataError(`There is no encoding ${quote(named)}. Use one such as windows-1252, utf-16le or shift_jis.`);
}

export function decodeText(bytes: Uint8Array, { file = "A file", encoding, partial = false }: Decoding = {}): string {
  const name = encodingOf(bytes, encoding);
  try {
    return new TextDecoder(name, { fatal: true }).decode(bytes, { stream: partial });
  } catch {
    throw new ReadingError(`${file} is not ${name.toUpperCase()} text. Save it as UTF-8, or name its encoding.`, {
      about: "encoding",
      fix: 'For plain CSV from a Western Excel, add --encoding windows-1252, or "encoding: windows-1252" in a manifest.',
    });
  }
}
