// What a host sees when the server starts.
import { renderUnicodeCompact } from "uqr";
import type { KeptRoom } from "../store/keeping.ts";
import { type Listening, localUrl, reachableUrls } from "./addresses.ts";

// The light squares are the ones drawn, so the colours are set: a light terminal would invert them.
const WHITE_ON_BLACK = "\x1b[97;40m";
const PLAIN = "\x1b[0m";

export function banner(at: Listening, kept: readonly KeptRoom[], inColour: boolean): string {
  const [best, ...others] = reachableUrls(at);
  const forPhones = best
    ? [
        ...qrCode(best, inColour),
        "",
        `On phones:         ${best}`,
        ...others.map((url) => `  or               ${url}`),
      ]
    : ["Phones cannot reach it: this computer is on no network, or --host keeps them out."];
  const lines = [
    "Parlour is open.",
    "",
    ...forPhones,
    `On this computer:  ${localUrl(at)}`,
    ...keptLines(kept, best ?? localUrl(at)),
    "",
    "Ctrl+C stops it. Games are saved, and carry on when it starts again.",
  ];
  return `\n${lines.map((line) => line && `  ${line}`).join("\n")}\n`;
}

/** A browser forgets its rooms when this computer's address changes, so the host is told here. */
function keptLines(kept: readonly KeptRoom[], url: string): string[] {
  const day = (time: number): string =>
    new Date(time).toLocaleDateString("en-GB", { dateStyle: "medium" });
  const lines = kept.map(
    ({ code, usedAt }) => `Kept room:         ${url}/${code}  (last used ${day(usedAt)})`,
  );
  return lines.length > 0 ? ["", ...lines] : [];
}

function qrCode(url: string, inColour: boolean): string[] {
  const rows = renderUnicodeCompact(url, { border: 2 }).split("\n");
  return inColour ? rows.map((row) => WHITE_ON_BLACK + row + PLAIN) : rows;
}
