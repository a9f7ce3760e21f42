import type { JSX } from "preact";
import type { MemberView } from "../../rooms/view.ts";
import { hostText } from "../../text/messages/host.ts";
import { isStillPlaying, labelOf, partiesTo } from "../session/members.ts";
import type { RoomProps } from "../session/room.ts";
import { CommandButton } from "../ui/CommandButton.tsx";
import { useText } from "../ui/language.ts";

/** Handing a seat to its owner's new device, to someone who is watching, or to a bot. */
export function GiveSeat(props: RoomProps & { readonly member: MemberView }): JSX.Element | null {
  const { connection, open, member } = props;
  const text = useText(hostText);
  const { asksFor } = text.banners;
  const { room } = connection;
  const name = labelOf(connection, member);
  const close = (): void => open(null);
  const asker = room.members.find((other) => other.asksFor === member.id);
  const { owner, holder } = partiesTo(connection, member);
  const ask = (heir?: MemberView): readonly [string, ...string[]] => {
    const ousts = owner.connected && (owner === member || heir?.name === null);
    const warnings = ousts ? [text.stillHere({ name: labelOf(connection, owner) })] : [];
    return [text.giveAsk({ name }), text.giveWhy, ...warnings];
  };

  if (asker) {
    return (
      <div class="panel stack">
        <p>{asksFor({ name })}</p>
        {member.connected && <p class="field-error">{text.stillHere({ name })}</p>}
        <CommandButton
          kind="primary"
          label={text.toNewDevice}
          work={() => connection.giveSeat(holder.id, asker.id)}
          onDone={close}
        />
        <CommandButton label={text.refuse} work={() => connection.kick(asker.id)} onDone={close} />
      </div>
    );
  }
  if (!isStillPlaying(connection, member)) return null;
  const watchers = room.members.filter(
    ({ id, seat, connected, host, name }) =>
      connected && seat === null && id !== room.narrator && !(host && name === null),
  );
  return (
    <div class="stack">
      {watchers.map((watcher) => (
        <CommandButton
          key={watcher.id}
          icon="phone"
          label={text.giveTo({ name: labelOf(connection, watcher) })}
          ask={ask(watcher)}
          work={() => connection.giveSeat(member.id, watcher.id)}
          onDone={close}
        />
      ))}
      {!member.bot && (
        <CommandButton
          icon="bot"
          label={text.toBot}
          ask={ask()}
          work={() => connection.giveSeat(member.id, "bot")}
          onDone={close}
        />
      )}
      {member.hasDevice && <p class="muted">{text.newPhoneHint}</p>}
    </div>
  );
}
