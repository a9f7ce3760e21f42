import type { JSX } from "preact";
import { BOT_LEVELS } from "../../engine/game.ts";
import type { MemberView } from "../../rooms/view.ts";
import { steeringText } from "../../text/app/steering/index.ts";
import { attempt } from "../look/attempt.ts";
import { Choice } from "../look/Choice.tsx";
import { useText } from "../look/language.ts";
import { Sheet } from "../look/Sheet.tsx";
import { Switch } from "../look/Switch.tsx";
import { type Inside, inPlay } from "../room/inside.ts";
import { Deed } from "./Deed.tsx";
import { canParlourNarrate, isStillPlaying, labelOf } from "./labels.ts";
import { SeatDeeds } from "./SeatDeeds.tsx";

/** All that a host or a narrator can do about one member. */
export function MemberSheet(props: Inside & { readonly member: MemberView }): JSX.Element {
  const { connection, open, member } = props;
  const text = useText(steeringText);
  const { me, room, view } = connection;
  const { id, seat } = member;
  const name = labelOf(connection, member);
  const close = (): void => open(null);
  const isPlaying = isStillPlaying(connection, member);
  const narrator = inPlay(connection) ? room.narrator : room.nextNarrator;
  const canNarrate = room.narratable && member.hasDevice && !isPlaying;
  return (
    <Sheet title={name} onClose={close}>
      {me.host && <SeatDeeds {...props} />}
      {me.host && member.bot && (
        <Choice
          label={text.level}
          options={BOT_LEVELS.map((value) => ({ value, label: text.levels[value] }))}
          value={member.bot}
          onChange={(level) => attempt(() => connection.setLevel(id, level))}
        />
      )}
      {me.host && member.name !== null && !member.left && (
        <Switch
          label={text.sitOut}
          checked={member.sitsOut}
          onChange={(out) => attempt(() => connection.sitOut(id, out))}
        />
      )}
      <div class="stack">
        {me.host && member.hasDevice && !member.host && (
          <Deed
            icon="crown"
            label={text.shareHost}
            work={() => connection.shareHost(id)}
            onDone={close}
          />
        )}
        {id === narrator && canParlourNarrate(connection) && (
          <Deed
            label={text.stopNarrating}
            work={() => connection.setNarrator(null)}
            onDone={close}
          />
        )}
        {id !== narrator && canNarrate && (
          <Deed
            icon="book"
            label={id === me.id ? text.narrateSelf : text.narrate}
            ask={inPlay(connection) ? [text.narrateAsk(name), text.narrateWhy] : undefined}
            work={() => connection.setNarrator(id)}
            onDone={close}
          />
        )}
        {isPlaying && seat !== null && view?.game === "mafia" && (
          <Deed
            label={text.remove}
            ask={[text.removeAsk(name), text.removeWhy]}
            work={() => connection.play({ type: "remove", target: seat })}
            onDone={close}
          />
        )}
        {me.host && id !== me.id && !member.left && (
          <Deed
            kind="quiet"
            label={text.kick}
            ask={member.bot && !view ? undefined : [text.kickAsk(name), text.kickWhy]}
            work={() => connection.kick(id)}
            onDone={close}
          />
        )}
      </div>
    </Sheet>
  );
}
