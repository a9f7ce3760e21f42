import type { ComponentChildren, JSX } from "preact";
import type { Seat } from "../../engine/game.ts";
import { at } from "../../engine/plain.ts";
import { lendingText } from "../../text/messages/lending.ts";
import { useAnnounce } from "../ui/Announcer.tsx";
import { Button } from "../ui/Button.tsx";
import { useText } from "../ui/language.ts";
import { PlayerToken } from "../ui/PlayerToken.tsx";
import type { Sharing } from "./turns.ts";

interface InHandProps {
  readonly sharing: Sharing;
  readonly seat: Seat;
  readonly next: Seat | undefined;
  readonly hasAnswered: boolean;
  readonly onDone: () => void;
  readonly children: ComponentChildren;
}

/** One seat's own screen, over a row that says whose it is and hides it again. */
export function InHand(props: InHandProps): JSX.Element {
  const { sharing, seat, next, hasAnswered, onDone, children } = props;
  const { passing, view } = sharing;
  const text = useText(lendingText).inHand;
  const { name, alive } = at(view.players, seat);
  const isAsked = alive && passing.lapOf?.(view)?.repeatsAfterMs !== undefined && !hasAnswered;
  const isBusy = isAsked || passing.isAwaited(view, seat);
  const other = next === undefined || next === seat ? undefined : at(view.players, next).name;
  const label = other === undefined ? text.hide : text.passOn({ name: other });
  // It lights up when it is the thing to do. It always works, so that nobody is ever stuck.
  const isDue = !isBusy && (other !== undefined || hasAnswered);
  useAnnounce(isDue ? label : null);
  return (
    <>
      {children}
      <footer class="dock lent-holder ends-pause">
        <PlayerToken seat={seat} name={name} size="small" />
        <Button kind={isDue ? "primary" : "secondary"} icon="eye-shut" onClick={onDone}>
          <span>{label}</span>
        </Button>
      </footer>
    </>
  );
}
