import { useLayoutEffect } from "preact/hooks";
import { appText } from "../../text/messages/app.ts";
import { toast } from "../ui/Announcer.tsx";
import { currentLanguage } from "../ui/language.ts";
import { usePageClass } from "../ui/page-class.ts";
import "./pause.css";

/** Any game's screens, a shared phone's and the console. The bar and its sheets are outside. */
const GAME = "main, .dock";
/** What opens a sheet. Whatever else only looks, listens or hides has the class `ends-pause`. */
const HARMLESS = "[aria-haspopup], .ends-pause";

export function sayPaused(): void {
  toast(appText[currentLanguage()].room.paused);
}

function holdBack(event: Event): void {
  const { target } = event;
  if (!(target instanceof Element) || !target.closest(GAME) || target.closest(HARMLESS)) return;
  if (!target.closest("button, form")) return;
  event.stopImmediatePropagation();
  event.preventDefault();
  sayPaused();
}

/**
 * While the game is paused its screens can be read, and their buttons do nothing. Chrome 87 has no
 * `inert`, and disabling a card under a finger would leave it showing.
 */
export function usePause(isPaused: boolean): void {
  usePageClass(isPaused && "game-paused");
  useLayoutEffect(() => {
    if (!isPaused) return undefined;
    const page = document.documentElement;
    for (const type of ["click", "submit"]) page.addEventListener(type, holdBack, true);
    return () => {
      for (const type of ["click", "submit"]) page.removeEventListener(type, holdBack, true);
    };
  }, [isPaused]);
}
