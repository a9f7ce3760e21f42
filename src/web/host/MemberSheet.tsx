import type { JSX } from "preact";
import { BOT_LEVELS } from "../../engine/game.ts";
import type { MemberView } from "../../rooms/view.ts";
import { hostText } from "../../text/messages/host.ts";
import { askersFor, canParlourNarrate, holdsLivingSeat, labelOf } from "../session/members.ts";
import { changeNarrator } from "../session/narrating.ts";
import { borrowersOf, hasPhone, inPlay, isAway, type RoomProps } from "../session/room.ts";
import { attempt } from "../ui/attempt.ts";
import { Button } from "../ui/Button.tsx";
import { Choice } from "../ui/Choice.tsx";
import { CommandButton } from "../ui/CommandButton.tsx";
import { useText } from "../ui/language.ts";
import { Sheet } from "../ui/Sheet.tsx";
import { Switch } from "../ui/Switch.tsx";
import { GiveSeat } from "./GiveSeat.tsx";
import { Remove } from "./Remove.tsx";

/** All that a host or a narrator can do about one member. */
export function MemberSheet(props: RoomProps & { readonly member: MemberView }): JSX.Element {
  const { connection, open, member } = props;
  const text = useText(hostText);
  const { me, room, view } = connection;
  const { id, seat } = member;
  const name = labelOf(connection, member);
  const close = (): void => open(null);
  const isPlaying = holdsLivingSeat(connection, member);
  const narrator = inPlay(connection) ? room.narrator : room.nextNarrator;
  // The console takes a whole phone.
  const isSharing = member.borrows !== null || borrowersOf(connection, id).length > 0;
  const isPrivate = member.hasDevice && !isSharing && (!member.screen || id === me.id);
  const canNarrate = room.narratable && isPrivate && !isPlaying;
  const isStaying = !member.left && !member.leaving;
  return (
    <Sheet title={name} onClose={close}>
      {member.leaving && <p>{text.botLeaves({ name })}</p>}
      <Phone {...props} />
      {me.host && <GiveSeat {...props} />}
      {me.host && member.bot && (
        <Choice
          label={text.level}
          options={BOT_LEVELS.map((value) => ({ value, label: text.levels[value] }))}
          value={member.bot}
          onChange={(level) => attempt(() => connection.setLevel(id, level))}
        />
      )}
      {me.host && member.name !== null && isStaying && (
        <Switch
          label={text.sitOut}
          hint={member.untilBack ? text.untilBack : text.sitOutHint}
          checked={member.sitsOut}
          onChange={(out) => attempt(() => connection.sitOut(id, out))}
        />
      )}
      <div class="stack">
        {me.host && member.hasDevice && !member.host && (
          <CommandButton
            icon="crown"
            label={text.shareHost}
            work={() => connection.shareHost(id)}
            onDone={close}
          />
        )}
        {id === narrator && canParlourNarrate(connection) && (
          <CommandButton
            label={text.stopNarrating}
            work={() => changeNarrator(connection, null)}
            onDone={close}
          />
        )}
        {id !== narrator && canNarrate && (
          <CommandButton
            icon="book"
            label={id === me.id ? text.narrateSelf : text.narrate}
            ask={inPlay(connection) ? [text.narrateAsk({ name }), text.narrateWhy] : undefined}
            work={() => changeNarrator(connection, id)}
            onDone={close}
          />
        )}
        {isPlaying && seat !== null && view?.game === "mafia" && (
          <CommandButton
            label={text.remove}
            ask={[text.removeAsk({ name }), text.removeWhy]}
            work={() => connection.play({ type: "remove", target: seat })}
            onDone={close}
          />
        )}
        {me.host && id !== me.id && isStaying && <Remove {...props} />}
      </div>
    </Sheet>
  );
}

/** Puts a player on a neighbour's phone, or back on their own. */
function Phone(props: RoomProps & { readonly member: MemberView }): JSX.Element | null {
  const { connection, open, member } = props;
  const text = useText(hostText).phone;
  const { me, room } = connection;
  const { id, name, bot, left, host, hasDevice, borrows } = member;
  if (name === null || bot || left || id === room.narrator || (host && !me.host)) return null;
  if (askersFor(connection, member).length > 0) return null;
  return (
    <div class="stack">
      <Button
        kind={isAway(member) || !hasPhone(member) ? "primary" : "secondary"}
        icon="phone"
        onClick={() => open({ type: "lending", id })}
      >
        {borrows === null ? text.borrow : text.change}
      </Button>
      {borrows !== null && hasDevice && (
        <CommandButton
          label={text.own}
          work={() => connection.lend(id, null)}
          onDone={() => open(null)}
        />
      )}
    </div>
  );
}
