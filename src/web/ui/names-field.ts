// A field that takes several names at once, typed or pasted.
import { useState } from "preact/hooks";
import { type Shared, shared, useShared } from "./shared.ts";
import { useBusy } from "./useBusy.ts";

const BETWEEN_NAMES = /[,;，；、\t\n\v\f\r\u0085\u2028\u2029]/u;
/** A field of one line would turn these into spaces, and a column of names into one name. */
const BETWEEN_CELLS = /[\t\n\v\f\r\u0085\u2028\u2029]/u;

function namesIn(text: string): string[] {
  return text
    .split(BETWEEN_NAMES)
    .map((name) => name.trim())
    .filter(Boolean);
}

interface NamesField {
  /** For a `TextField`. */
  readonly field: {
    readonly value: string;
    readonly error: string | null;
    readonly onChange: (value: string) => void;
    readonly onPaste: (event: ClipboardEvent) => void;
    readonly onBeforeInput: (event: InputEvent) => void;
  };
  /** Adds each name in turn. One that is refused stays in the field, with those after it. */
  readonly add: () => Promise<void>;
}

export function useNamesField(
  onAdd: (name: string) => unknown,
  onDone?: () => void,
  draft?: Shared<string>,
): NamesField {
  const [own] = useState(() => shared(""));
  const value = useShared(draft ?? own);
  const setValue = (draft ?? own).set;
  const { error, run, clear } = useBusy();

  async function addAll(): Promise<void> {
    const found = namesIn(value);
    // A form that closes when it is done must hear why a blank name will not do.
    const names = found.length === 0 && onDone ? [""] : found;
    setValue("");
    for (const [index, name] of names.entries()) {
      try {
        await onAdd(name);
      } catch (refusal) {
        setValue(names.slice(index).join(", "));
        throw refusal;
      }
    }
    onDone?.();
  }

  function onChange(typed: string): void {
    setValue(typed);
    clear();
  }

  function insert(event: Event, text: string | null | undefined): void {
    const input = event.currentTarget;
    if (!(input instanceof HTMLInputElement) || !text?.trim() || !BETWEEN_CELLS.test(text)) return;
    event.preventDefault();
    const before = input.value.slice(0, input.selectionStart ?? 0);
    const after = input.value.slice(input.selectionEnd ?? 0);
    onChange([before, text, after].flatMap(namesIn).join(", "));
  }

  return {
    field: {
      value,
      error,
      onChange,
      onPaste: (event) => insert(event, event.clipboardData?.getData("text/plain")),
      // Text that is dropped, or comes from a phone keyboard's own clipboard, is not a paste.
      onBeforeInput: (event) => insert(event, event.data),
    },
    add: () => run(addAll),
  };
}
