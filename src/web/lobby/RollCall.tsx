import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { MemberId } from "../../rooms/room.ts";
import type { MemberView } from "../../rooms/view.ts";
import { hostText } from "../../text/messages/host.ts";
import { Button } from "../ui/Button.tsx";
import { useText } from "../ui/language.ts";
import { Sheet } from "../ui/Sheet.tsx";
import { Switch } from "../ui/Switch.tsx";

interface RollCallProps {
  /** As of now: a phone that wakes drops off the list. */
  readonly away: readonly MemberView[];
  readonly onAnswer: (out: MemberId[], kept: MemberId[]) => void;
  readonly onClose: () => void;
}

/** Names the players who are away, and offers to leave them out. */
export function RollCall({ away, onAnswer, onClose }: RollCallProps): JSX.Element {
  const text = useText(hostText).away;
  // One whose phone falls asleep while this is open is not left out by a tap meant for another.
  const [ticked, tick] = useState(away.map(({ id }) => id));
  const out = away.filter(({ id }) => ticked.includes(id));
  const answer = (leftOut: readonly MemberView[]): void =>
    onAnswer(
      leftOut.map(({ id }) => id),
      away.filter((player) => !leftOut.includes(player)).map(({ id }) => id),
    );
  const about = (players: readonly MemberView[]): { count: number; name: string } => ({
    count: players.length,
    name: players[0]?.name ?? "",
  });
  const action = (
    <>
      {out.length > 0 && (
        <Button kind="primary" onClick={() => answer(out)}>
          {text.leaveOut(about(out))}
        </Button>
      )}
      <Button kind={out.length > 0 ? "secondary" : "primary"} onClick={() => answer([])}>
        {text.keepIn}
      </Button>
    </>
  );
  return (
    <Sheet title={text.title(about(away))} action={action} onClose={onClose}>
      {away.length > 0 && <p>{text.why}</p>}
      {(away.length > 1 || out.length === 0) &&
        away.map(({ id, name }) => (
          <Switch
            key={id}
            label={text.without({ name: name ?? "" })}
            checked={ticked.includes(id)}
            onChange={(isOut) =>
              tick(isOut ? [...ticked, id] : ticked.filter((each) => each !== id))
            }
          />
        ))}
      {out.length > 0 && <p class="muted">{text.after}</p>}
    </Sheet>
  );
}
