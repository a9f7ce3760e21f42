import { useEffect, useRef, useState } from "preact/hooks";
import type { Connection } from "../../client/index.ts";
import type { Notice } from "../../rooms/room.ts";
import { say } from "../../text/message.ts";
import { appText } from "../../text/messages/app.ts";
import { toast } from "../ui/Announcer.tsx";
import { currentLanguage } from "../ui/language.ts";
import { beatNow } from "./room.ts";

/**
 * Draws the room again when a beat ends or a host is overdue. The server sends nothing at those
 * times.
 */
export function useRoomTime(connection: Connection): void {
  const [, setNow] = useState(0);
  const { beats, takeOverAt } = connection.room;
  const times = [...beats.map(({ endsAt }) => endsAt), takeOverAt ?? 0];
  const next = Math.min(...times.filter((time) => time > connection.now()));
  useEffect(() => {
    if (next === Number.POSITIVE_INFINITY) return undefined;
    const timer = setTimeout(() => setNow(Date.now()), next - connection.now() + 5);
    return () => clearTimeout(timer);
  });
}

/** So that one who has just entered, or just reloaded, still hears what has just happened. */
const FRESH_MS = 3000;

function noticeInWords(notice: Notice): string {
  const { news, exclaimed, someone } = appText[currentLanguage()].room;
  if (notice.type === "exclaimed") return exclaimed[notice.exclamation];
  return say(news[notice.type], {
    name: ("name" in notice && notice.name) || someone,
    by: ("by" in notice && notice.by) || someone,
  });
}

/** Tells this device each piece of the room's news, once. */
export function useNotices(connection: Connection): void {
  const { notices } = connection.room;
  const told = useRef(notices.findLast(({ at }) => at < connection.now() - FRESH_MS)?.id ?? 0);
  const isBeat = beatNow(connection) !== undefined;
  useEffect(() => {
    for (const notice of notices.filter(({ id }) => id > told.current)) {
      // The first one out is handed the console as they die, and the beat must tell that first.
      if (isBeat && notice.type === "narrating") break;
      // A narrator knows what they have just done, and the words would cover their script.
      const isOwn = connection.me.narrator && ["narrating", "undone"].includes(notice.type);
      // A server that was upgraded under this page may have news that it has no words for.
      const isKnown =
        notice.type === "exclaimed" || notice.type in appText[currentLanguage()].room.news;
      if (isKnown && !isOwn) toast(noticeInWords(notice), "notice");
      told.current = notice.id;
    }
  }, [notices, isBeat]);
}

/** Keeps the screen lit where the browser allows it, which plain HTTP does not. */
export function useWakeLock(): void {
  useEffect(() => {
    if (!("wakeLock" in navigator)) return undefined;
    let lock: Promise<WakeLockSentinel | null> = Promise.resolve(null);
    let isWanted = true;
    const ask = (): void => {
      lock = lock.then((held) => {
        if (!isWanted || document.hidden || (held && !held.released)) return held;
        return navigator.wakeLock.request().catch(() => null);
      });
    };
    // WebKit refuses a page that has not been tapped, as after a reload.
    const occasions = ["visibilitychange", "click"];
    ask();
    for (const type of occasions) document.addEventListener(type, ask, true);
    return () => {
      isWanted = false;
      for (const type of occasions) document.removeEventListener(type, ask, true);
      void lock.then((held) => held?.release());
    };
  }, []);
}
