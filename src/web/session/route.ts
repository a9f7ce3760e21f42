// The app has two addresses: its home, and a room's link. Both may lie under a proxy's folder.
import { visit } from "../ui/back.ts";
import { type Shared, shared } from "../ui/shared.ts";

interface Route {
  /** What stands where a room's code would, unchecked; empty at home. */
  readonly typed: string;
  /** This tab shows the room to everyone, whoever else this browser is in it. */
  readonly asScreen: boolean;
  /** At home: playing on this one device, with no room on the server. */
  readonly onDevice: boolean;
}

const SCREEN = "#screen";
const DEVICE = "#device";

/** The home page's address, which is also the server's. */
export const HOME: string = new URL(".", location.href).href;

function here(): Route {
  const last = location.pathname.split("/").at(-1)?.replaceAll("%20", " ");
  const typed = last === "index.html" ? "" : (last ?? "");
  return { typed, asScreen: location.hash === SCREEN, onDevice: location.hash === DEVICE };
}

export const route: Shared<Route> = shared(here());

addEventListener("popstate", () => route.set(here()));

export function go(code: string, asScreen: boolean = false): void {
  visit(`${HOME}${code}${asScreen ? SCREEN : ""}`);
  route.set(here());
}

export function goHome(): void {
  go("");
}

export function goOnDevice(): void {
  go(DEVICE);
}
