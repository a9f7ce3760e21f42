import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { mafiaNightText } from "../../../../text/messages/mafia-night.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { useText } from "../../../ui/language.ts";
import { useAfter } from "../../../ui/useAfter.ts";
import { useHold } from "../card/useHold.ts";
import { GLANCE_MS } from "./pace.ts";
import { padded } from "./padding.ts";
import "./Strip.css";

interface StripProps {
  /** The secrets, the most pressing first. They are in the page only while the strip shows. */
  readonly lines: readonly string[];
  /** More of them, for a player who holds the strip or keeps it open. */
  readonly reminders?: readonly string[] | undefined;
  /** Each new cue shows the strip for a few seconds. It must come to every role alike. */
  readonly cue?: string | undefined;
  /** Each new call has the closed strip ask to be held. It too must come to every role alike. */
  readonly call?: string | undefined;
  /** Less tall, for the day, which has less to tell and more buttons. */
  readonly isShort?: boolean | undefined;
  readonly isOpen?: boolean | undefined;
  /** Offers to keep it open. */
  readonly onKeep?: ((isOpen: boolean) => void) | undefined;
}

/** A few lines of small, dim text, in a box whose size never depends on what it holds. */
export function Strip(props: StripProps): JSX.Element {
  const { lines, reminders = [], cue, call, isShort, isOpen = false, onKeep } = props;
  const text = useText(mafiaNightText).strip;
  const page = useRef<HTMLElement>(null);
  const [answered, setAnswered] = useState<string | undefined>(undefined);
  const { isHeld, handlers } = useHold({ scrolls: page });
  const isGlancing = !useAfter(GLANCE_MS, cue) && cue !== undefined;
  const isAskedFor = isHeld || isOpen;
  const isShown = isAskedFor || isGlancing;
  const glance = isShort ? lines : padded(lines, text.remarks);
  const shown = isShown ? [...new Set(isAskedFor ? [...lines, ...reminders] : glance)] : [];
  const [isCut, setCut] = useState(false);
  useLayoutEffect(() => {
    const { scrollHeight = 0, clientHeight = 0 } = page.current ?? {};
    setCut(scrollHeight > clientHeight + 1);
  });
  useLayoutEffect(() => page.current?.scrollTo(0, 0), [cue, isHeld]);
  useEffect(() => {
    if (isAskedFor) setAnswered(call);
  }, [isAskedFor, call]);
  const isCalling = call !== undefined && call !== answered;
  const shape = `${isShort ? "short" : ""} ${onKeep ? "keepable" : ""} ${isHeld ? "is-held" : ""}`;
  return (
    <div class={`strip ends-pause ${shape}`}>
      {!isOpen && (
        <button type="button" class={`strip-hold ${isCalling ? "calling" : ""}`} {...handlers}>
          <span class={isShown ? "sr-only" : undefined}>{isCalling ? text.call : text.hold}</span>
        </button>
      )}
      {onKeep && (
        <button
          type="button"
          class="strip-keep"
          aria-label={text.keep}
          title={text.keep}
          aria-pressed={isOpen}
          onClick={() => onKeep(!isOpen)}
        >
          <Icon name={isOpen ? "eye" : "eye-shut"} />
        </button>
      )}
      <section
        ref={page}
        class="strip-lines"
        aria-label={text.title}
        // A phone may read aloud, so it reads a secret only when its owner has asked for it.
        aria-live={isAskedFor ? "polite" : "off"}
        aria-hidden={!isAskedFor}
        tabIndex={isOpen ? 0 : undefined}
      >
        {shown.map((line) => (
          <p key={line}>{line}</p>
        ))}
      </section>
      {isCut && !isAskedFor && (
        <span class="strip-more" aria-hidden="true">
          {text.more}
        </span>
      )}
    </div>
  );
}
