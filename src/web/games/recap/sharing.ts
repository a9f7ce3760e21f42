// The ways out of the page. Plain HTTP has neither the share sheet nor the clipboard API.

export function canShare(file: File): boolean {
  return navigator.canShare?.({ files: [file] }) ?? false;
}

/** The file goes alone: given words as well, some chat apps keep those and drop the picture. */
export async function share(file: File): Promise<void> {
  try {
    await navigator.share({ files: [file] });
  } catch (error) {
    // The player closed the share sheet, or it is already open.
    const isHarmless = error instanceof Error && /^(Abort|InvalidState)Error$/.test(error.name);
    if (!isHarmless) throw error;
  }
}

/** Copies all of a field. If that is refused, the field is left selected to be copied by hand. */
export async function copy(field: HTMLTextAreaElement): Promise<boolean> {
  if (navigator.clipboard) {
    const isCopied = await navigator.clipboard.writeText(field.value).then(
      () => true,
      () => false,
    );
    if (isCopied) return true;
  }
  const button = document.activeElement;
  field.focus({ preventScroll: true });
  field.setSelectionRange(0, field.value.length);
  const isCopied = document.execCommand("copy");
  if (!isCopied) field.scrollIntoView();
  else if (button instanceof HTMLElement) button.focus();
  return isCopied;
}

/** Some chat apps' own browsers save a long-pressed picture only from a `data:` address. */
export function addressOf(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}
