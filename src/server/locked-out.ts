// A host whose phone has died may not have written down their locked room's spare key. Whoever
// can read this terminal runs the server, and so may have it.
import type { Services } from "../runtime/services.ts";
import type { Settings } from "./settings.ts";

/** So that someone who keeps knocking cannot fill the terminal. */
const QUIET_MS = 60_000;

export function spareKeyPrinter({ publicUrl, database }: Settings): Services["lockedOut"] {
  // A public site's keys stay out of whatever collects its output.
  if ((publicUrl || database) && !process.stdout.isTTY) return undefined;
  const told = new Set<string>();
  return (code, spareKey) => {
    if (told.has(code)) return;
    told.add(code);
    setTimeout(() => told.delete(code), QUIET_MS).unref();
    console.log(`Room ${code} is locked, and its host is away. Its spare key is ${spareKey}.`);
  };
}
