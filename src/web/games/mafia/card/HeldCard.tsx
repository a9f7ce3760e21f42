import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { mafiaNightText } from "../../../../text/messages/mafia-night.ts";
import { CardBack } from "../../../art/CardBack.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import { useText } from "../../../ui/language.ts";
import { usePageClass } from "../../../ui/page-class.ts";
import "./HeldCard.css";
import { type Finger, useHold, useLookingAway } from "./useHold.ts";

interface HeldCardProps {
  readonly label: string;
  /** A whole card on the table, as at the deal, and not a strip under the thumb. */
  readonly large?: boolean | undefined;
  /** When this changes, a card that was kept open closes. */
  readonly step: string;
  readonly onOpen?: (() => void) | undefined;
  /** Offers the badge (M15). */
  readonly onShow?: (() => void) | undefined;
  /** The secrets. They are in the page only while the card is open. */
  readonly children: ComponentChildren;
}

export function HeldCard(props: HeldCardProps): JSX.Element {
  const { label, large, step, onOpen, onShow, children } = props;
  const text = useText(mafiaNightText).card;
  const secrets = useRef<HTMLElement>(null);
  const badge = useRef<HTMLButtonElement>(null);
  const [isKept, setKept] = useState(false);
  const [isArmed, setArmed] = useState(false);
  const isOnBadge = ({ x, y }: Finger): boolean =>
    badge.current?.contains(document.elementFromPoint(x, y)) ?? false;
  const { isHeld, handlers } = useHold({
    scrolls: secrets,
    onSlide: (finger): void => setArmed(isOnBadge(finger)),
    onLift(finger): void {
      if (isOnBadge(finger)) onShow?.();
      setArmed(false);
    },
  });
  const isOpen = isHeld || isKept;
  const close = (): void => setKept(false);
  usePageClass(isOpen && "card-open");
  useLookingAway(close);
  useEffect(close, [step]);
  useEffect(() => {
    if (isOpen) onOpen?.();
  }, [isOpen]);
  const show = (): void => {
    onShow?.();
    close();
  };
  return (
    <div class={`held ${large ? "large" : ""}`}>
      <button type="button" class="held-back ends-pause" {...handlers}>
        <CardBack />
        <span>{label}</span>
      </button>
      <button
        type="button"
        class="held-toggle ends-pause"
        aria-pressed={isKept}
        onClick={() => setKept(!isKept)}
      >
        {isKept && <Icon name="check" />} {text.toggle}
      </button>
      {isOpen && (
        <div class="held-face">
          {onShow && (
            <button
              ref={badge}
              type="button"
              class={`held-badge ${isArmed ? "armed" : ""}`}
              // While one finger is down, a second finger's tap makes no click.
              onPointerUp={isHeld ? show : undefined}
              onClick={isHeld ? undefined : show}
            >
              <b>{text.badge.show}</b> {isHeld ? text.badge.slide : text.badge.final}
            </button>
          )}
          <section
            ref={secrets}
            class="held-secrets ends-pause"
            aria-label={text.title}
            // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
            tabIndex={0}
          >
            {children}
          </section>
        </div>
      )}
    </div>
  );
}
