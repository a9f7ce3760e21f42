import { useEffect, useRef } from "preact/hooks";
import type { MafiaEvent } from "../../../games/mafia/events.ts";
import type { MafiaView } from "../../../games/mafia/parts.ts";
import { sentenceOf } from "../../../text/mafia/events.ts";
import { announce } from "../../ui/Announcer.tsx";
import { useLanguage } from "../../ui/language.ts";

/** Public news that the narrator's captions leave out. */
const UNSPOKEN: readonly MafiaEvent["type"][] = [
  "defended",
  "voted",
  "cast",
  "tallied",
  "spoke",
  "stood",
  "withdrew",
  "accused",
  "claimed",
  "reported",
];

/** Tells a screen reader what the others see happening, from now on. */
export function useAnnouncedNews(view: MafiaView): void {
  const language = useLanguage();
  const told = useRef(view.events.length);
  useEffect(() => {
    const fresh = view.events.slice(told.current).filter((event) => UNSPOKEN.includes(event.type));
    told.current = view.events.length;
    if (fresh.length > 0) announce(fresh.map((it) => sentenceOf(language, view, it)).join(" "));
  }, [view, language]);
}
