/** A file's name without its folder and extension. */
export function idOfFile(name: string): string {
  const base = name.split(/[\\/]/).at(-1) ?? "";
  return base.replace(/(?<=.)\.[a-z][a-z0-9]{1,6}$/i, "").normalize("NFC") || "study";
}
