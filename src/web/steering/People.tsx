import type { JSX } from "preact";
import type { MemberView } from "../../rooms/view.ts";
import { lobbyText } from "../../text/app/lobby/index.ts";
import { lookText } from "../../text/app/look/index.ts";
import { steeringText } from "../../text/app/steering/index.ts";
import { Icon } from "../look/Icon.tsx";
import { useText } from "../look/language.ts";
import { PlayerToken } from "../look/PlayerToken.tsx";
import { Sheet } from "../look/Sheet.tsx";
import "../look/Way.css";
import { type Inside, isAway, nextPlayers } from "../room/inside.ts";
import { labelOf } from "./labels.ts";

/** Everyone in the room, screens too, for the host to pick one. */
export function People({ connection, open }: Inside): JSX.Element {
  const text = useText(steeringText);
  const lobby = useText(lobbyText);
  const { you } = useText(lookText);
  const { me, room, view } = connection;
  const players = nextPlayers(connection);
  const standsIn = ({ seat, name }: MemberView): string | undefined => {
    const owner = view?.players[seat ?? -1]?.name;
    return owner === undefined || owner === name ? undefined : text.playsFor(owner);
  };
  const noteOn = (member: MemberView): string =>
    [
      standsIn(member),
      member.id === me.id && you,
      member.host && lobby.host,
      member.bot && lobby.bot,
      member.id === room.narrator && lobby.narrating,
      member.sitsOut && lobby.sittingOut,
      isAway(member) && (member.left ? text.left : lobby.away),
      !member.hasDevice && !member.bot && !member.left && text.noPhone,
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
                  <strong>{name}</strong> <span class="muted">{note}</span>
                </span>
              ) : (
                <PlayerToken seat={seat} name={name} note={note} />
              )}
              <Icon name="next" />
            </button>
          );
        })}
      </div>
    </Sheet>
  );
}
