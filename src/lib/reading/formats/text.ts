import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

/** A byte-order mark names the encoding. Without one, what is not valid UTF-8 is Windows-1252, as Excel saves it. */
export function decodeText(bytes: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return legacyHookDecode(bytes, "windows-1252");
  }
}

/** The start of a file, which may end inside a character. */
export function decodeHead(head: Uint8Array): string {
  return decodeText(head.subarray(0, Math.max(head.lastIndexOf(0x0a), 0) || head.length));
}
