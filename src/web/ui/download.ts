/** Safari asks before it downloads, and reads the address only after the answer. */
const KEPT_MS = 60_000;

/** Hands text or a picture to the browser as a file to save. The browser makes the name safe. */
export function download(name: string, contents: string | Blob, type: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([contents], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_MS);
}
