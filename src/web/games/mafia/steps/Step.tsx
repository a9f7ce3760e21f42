import type { JSX } from "preact";
import { SecretCard } from "../card/SecretCard.tsx";
import { moveOf } from "../moves.ts";
import { Board } from "../parts/Board.tsx";
import { Seating } from "../parts/Seating.tsx";
import type { MafiaProps, StepProps } from "../props.ts";
import { NightPicker } from "./Night.tsx";
import { Nominate } from "./Nominate.tsx";
import { Showdown } from "./Showdown.tsx";
import type { NightTaps } from "./useNightTaps.ts";
import { Vote } from "./Vote.tsx";

interface Props extends StepProps, Pick<MafiaProps, "room"> {
  readonly together: boolean;
  readonly taps: NightTaps;
  readonly onLook: () => void;
}

/** The middle of a living player's phone. */
export function Step({ view, room, play, together, taps, onLook }: Props): JSX.Element {
  switch (view.phase) {
    case "deal":
      return <SecretCard view={view} play={play} large onOpen={onLook} />;
    case "night":
      return <NightPicker view={view} room={room} taps={taps} />;
    case "discuss":
      return <Seating view={view} middle={together ? "phones-down" : "ballot"} />;
    case "nominate":
      return moveOf(view, "nominate") ? (
        <Nominate view={view} play={play} />
      ) : (
        <Board view={view} />
      );
    case "vote":
      return <Vote view={view} play={play} />;
    case "showdown":
      return <Showdown view={view} play={play} />;
    case "defence":
    case "over":
      return <Board view={view} />;
  }
}
