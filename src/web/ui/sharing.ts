// The ways out of the page. Plain HTTP has neither the share sheet nor the clipboard API.

/** A file goes alone: given words as well, some chat apps keep those and drop the file. */
function dataOf(shared: File | string): ShareData {
  return typeof shared === "string" ? { text: shared } : { files: [shared] };
}

export function canShare(shared: File | string): boolean {
  return navigator.canShare?.(dataOf(shared)) ?? false;
}

export async function share(shared: File | string): Promise<void> {
  try {
    await navigator.share(dataOf(shared));
  } catch (error) {
    // The player closed the share sheet, or it is already open.
    const isHarmless = error instanceof Error && /^(Abort|InvalidState)Error$/.test(error.name);
    if (!isHarmless) throw error;
  }
}

/** Copies all of a field. If that is refused, the field is left selected to be copied by hand. */
export async function copy(field: HTMLInputElement | HTMLTextAreaElement): Promise<boolean> {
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
