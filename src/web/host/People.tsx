import type { JSX } from "preact";
import type { MemberView } from "../../rooms/view.ts";
import { appText } from "../../text/messages/app.ts";
import { hostText } from "../../text/messages/host.ts";
import { attempt } from "../ui/attempt.ts";
import { Button } from "../ui/Button.tsx";
import { Icon } from "../ui/Icon.tsx";
import { useText } from "../ui/language.ts";
import { PlayerToken } from "../ui/PlayerToken.tsx";
import { Sheet } from "../ui/Sheet.tsx";
import "../ui/Way.css";
import { labelOf } from "../session/members.ts";
import { hasPhone, isAway, memberById, nextPlayers, type RoomProps } from "../session/room.ts";

/** Everyone in the room, screens too, for the host to pick one. */
export function People({ connection, open }: RoomProps): JSX.Element {
  const text = useText(hostText);
  const lobby = useText(appText).lobby;
  const { you } = useText(appText).ui;
  const { me, room, view } = connection;
  const players = nextPlayers(connection);
  const standsIn = ({ seat, name }: MemberView): string | undefined => {
    const owner = seat === null ? undefined : view?.players[seat]?.name;
    return owner === undefined || owner === name ? undefined : text.playsFor({ name: owner });
  };
  const noteOn = (member: MemberView): string =>
    [
      standsIn(member),
      member.id === me.id && you,
      member.host && lobby.host,
      member.bot && lobby.bot,
      member.leaving && text.leaving,
      member.id === room.narrator && lobby.narrating,
      member.sitsOut && lobby.sittingOut,
      isAway(member) && (member.left ? text.left : lobby.away),
      member.borrows !== null &&
        lobby.onPhone({ name: memberById(connection, member.borrows)?.name ?? "" }),
      !hasPhone(member) && !member.bot && !member.left && text.noPhone,
    ]
      .filter(Boolean)
      .join(" · ");
  return (
    <Sheet title={text.people} onClose={() => open(null)}>
      <div class="ways">
        {room.members.map((member) => {
          const seat = view ? (member.seat ?? -1) : players.indexOf(member);
          const [name, note] = [labelOf(connection, member), noteOn(member)];
          return (
            <button
              key={member.id}
              type="button"
              class="way"
              onClick={() => open({ type: "member", id: member.id })}
            >
              {seat < 0 && <Icon name={member.name === null ? "screen" : "phone"} />}
              {seat < 0 ? (
                <span>
                  <strong>
                    <bdi>{name}</bdi>
                  </strong>{" "}
                  <span class="muted">{note}</span>
                </span>
              ) : (
                <PlayerToken seat={seat} name={name} note={note} />
              )}
              <Icon name="next" />
            </button>
          );
        })}
      </div>
      {me.host && room.keptOut.length > 0 && (
        <section class="stack">
          <h3 class="eyebrow">{text.keptOut}</h3>
          {room.keptOut.map(({ id, name }) => (
            <Button key={id} onClick={() => attempt(() => connection.letBack(id))}>
              {text.letBack({ name: name ?? text.noName })}
            </Button>
          ))}
        </section>
      )}
    </Sheet>
  );
}
