import { useEffect, useState } from "preact/hooks";
import { randomId } from "../../../client/session.ts";
import { isText, stored } from "../../ui/stored.ts";
import { closeRoom } from "./local-room.ts";

const latest = stored("device-tab", 1, isText);

/** The match belongs to the tab that opened it last. True once that is another. */
export function useIsElsewhere(): boolean {
  const [isElsewhere, setElsewhere] = useState(false);
  useEffect(() => {
    const own = randomId(8);
    latest.set(own);
    function check(): void {
      if ((latest.get() ?? own) === own) return;
      setElsewhere(true);
      void closeRoom();
    }
    // A page that comes back from the history has heard no events meanwhile.
    const events = ["storage", "pageshow"];
    for (const event of events) addEventListener(event, check);
    return () => {
      for (const event of events) removeEventListener(event, check);
      void closeRoom();
    };
  }, []);
  return isElsewhere;
}
