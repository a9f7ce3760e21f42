/** Safari asks before it downloads, and reads the address only after the answer. */
const KEPT_MS = 60_000;

/** Hands some text to the browser as a file to save. The browser makes the name safe. */
export function download(name: string, text: string, type: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_MS);
}
