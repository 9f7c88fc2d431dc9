export function saveFile(name: string, content: Blob): void {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(content), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** The byte-order mark makes Excel read UTF-8. */
export function saveCsv(name: string, csv: string | Blob): void {
  saveFile(name, new Blob(["\uFEFF", csv], { type: "text/csv" }));
}

/** Where the clipboard is closed, as on plain HTTP, the text is shown to be copied by hand. Returns what to tell the reader. */
export async function copyText(text: string): Promise<string> {
  try {
    await navigator.clipboard.writeText(text);
    return "Copied.";
  } catch {
    prompt("Copy this:", text);
    return "";
  }
}
