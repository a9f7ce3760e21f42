// What a host sees when the server starts.
import { renderUnicodeCompact } from "uqr";
import type { KeptRoom } from "../store/keeping.ts";
import type { Warning } from "./adapters.ts";
import { type Listening, localUrl, type Reach } from "./addresses.ts";

// The light squares are the ones drawn, so the colours are set: a light terminal would invert them.
const WHITE_ON_BLACK = "\x1b[97;40m";
const PLAIN = "\x1b[0m";

const WARNINGS: Readonly<Record<Warning, readonly string[]>> = {
  virtual: [
    "Phones may not reach it: that address belongs to a VPN or a virtual network.",
    "Put this computer on their Wi-Fi, turn off any VPN, and start again.",
  ],
  "ipv6-only": [
    "Phones cannot reach it: this network gives the computer only an IPv6 address.",
    "Put every device on another Wi-Fi or hotspot, and start again.",
  ],
  wsl: [
    "Phones cannot reach it: WSL 2 keeps it on a network of its own.",
    "Start Parlour in Windows itself, or set networkingMode=mirrored in .wslconfig.",
  ],
};
const NO_NETWORK =
  "Phones cannot reach it: this computer is on no network, or --host keeps them out.";

export function banner(
  at: Listening,
  { urls: [best, ...others], warning }: Reach,
  kept: readonly KeptRoom[],
  inColour: boolean,
): string {
  const forPhones = best
    ? [
        ...qrCode(best, inColour),
        "",
        `On phones:         ${best}`,
        ...others.map((url) => `  or               ${url}`),
      ]
    : [];
  if (warning) forPhones.push(...WARNINGS[warning], "");
  else if (!best) forPhones.push(NO_NETWORK);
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
