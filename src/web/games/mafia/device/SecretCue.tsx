import type { JSX } from "preact";
import type { Seat } from "../../../../engine/game.ts";
import { Moment } from "../../../art/Moment.tsx";
import { Buttons, type CueProps } from "../console/Ask.tsx";
import { Strip } from "../strip/Strip.tsx";
import { InHand } from "./InHand.tsx";

/** A question for one player, under a cover. What differs by role is in the strip. */
export function SecretCue(props: CueProps & { readonly seat: Seat }): JSX.Element {
  const { cue, view, seat } = props;
  const { title, time, aside, show, ask } = cue;
  const action = (
    <>
      <Strip lines={aside ? [aside] : []} isOpen isShort />
      {ask.type === "buttons" && <Buttons {...props} choices={ask.buttons} />}
    </>
  );
  return (
    <InHand view={view} seat={seat} time={time} action={action}>
      <div class="cue-work" data-cue={cue.id}>
        <p class="cue-call">{title}</p>
        {show?.type === "picture" && <Moment kind={show.picture} class="device-picture" />}
      </div>
    </InHand>
  );
}
