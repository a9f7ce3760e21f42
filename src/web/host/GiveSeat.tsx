import type { JSX } from "preact";
import type { MemberView } from "../../rooms/view.ts";
import { hostText } from "../../text/messages/host.ts";
import { botNaming } from "../session/bots.ts";
import { askersFor, holdsLivingSeat, labelOf, partiesTo } from "../session/members.ts";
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
  const askers = askersFor(connection, member);
  const { owner, holder } = partiesTo(connection, member);
  const warnings = owner === member && member.connected ? [text.stillHere({ name })] : [];
  const ask = [text.giveAsk({ name }), text.giveWhy, ...warnings] as const;

  if (askers.length > 0) {
    const isContested = askers.length > 1;
    return (
      <div class="panel stack">
        <p>{(isContested ? text.rivals : asksFor)({ name })}</p>
        {member.connected && <p class="field-error">{text.stillHere({ name })}</p>}
        {askers.map(({ id }) => (
          <CommandButton
            key={id}
            kind={isContested ? "secondary" : "primary"}
            label={isContested ? text.toNumber({ number: id }) : text.toNewDevice}
            work={() => connection.giveSeat(holder.id, id)}
            onDone={close}
          />
        ))}
        <CommandButton
          label={isContested ? text.refuseAll : text.refuse}
          work={() => Promise.all(askers.map(({ id }) => connection.kick(id)))}
          onDone={close}
        />
      </div>
    );
  }
  if (!holdsLivingSeat(connection, member)) return null;
  const free = room.members.filter(
    ({ id, seat, connected, hasDevice, screen }) =>
      connected && hasDevice && !screen && seat === null && id !== room.narrator,
  );
  // Any device with no name may be the television, whatever it said as it came in.
  const watchers = free.filter((watcher) => watcher.name !== null);
  const hasNameless = free.some((watcher) => watcher.name === null && !watcher.host);
  return (
    <div class="stack">
      {watchers.map((watcher) => (
        <CommandButton
          key={watcher.id}
          icon="phone"
          label={text.giveTo({ name: labelOf(connection, watcher) })}
          ask={ask}
          work={() => connection.giveSeat(member.id, watcher.id)}
          onDone={close}
        />
      ))}
      {!member.bot && (
        <CommandButton
          icon="bot"
          label={text.toBot}
          ask={ask}
          work={() => connection.giveSeat(member.id, "bot", botNaming())}
          onDone={close}
        />
      )}
      {hasNameless && <p class="muted">{text.nameFirst}</p>}
      {member.hasDevice && <p class="muted">{text.newPhoneHint}</p>}
    </div>
  );
}
