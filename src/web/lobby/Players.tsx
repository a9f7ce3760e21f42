import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { MemberView } from "../../rooms/view.ts";
import { listOf } from "../../text/language.ts";
import { appText } from "../../text/messages/app.ts";
import { isAway, isInCharge, memberById, nextPlayers, type RoomProps } from "../session/room.ts";
import { announce } from "../ui/Announcer.tsx";
import { Circle } from "../ui/Circle.tsx";
import { Icon } from "../ui/Icon.tsx";
import { currentLanguage, useText } from "../ui/language.ts";
import { PlayerToken, type Token } from "../ui/PlayerToken.tsx";
import { useIsWide } from "../ui/useIsWide.ts";
import { Crowd } from "./Crowd.tsx";

/** Beyond this, people could no longer find their own names round a table. */
const MOST_IN_A_CIRCLE = 20;

/** Who is here, round the table at which they will be dealt. */
export function Players(props: RoomProps & { readonly isShared: boolean }): JSX.Element {
  const { connection, open, isShared } = props;
  const text = useText(appText).lobby;
  const { me, room } = connection;
  const players = nextPlayers(connection);
  const aside = room.members.filter((member) => member.name && !players.includes(member));
  const missing = (room.table.fit ?? 0) - players.length;
  const isOnlyHost = me.host && room.members.filter(({ host }) => host).length === 1;
  const fills = useIsWide() && (isShared || isInCharge(connection));
  useArrivals(room.members);

  const tokenOf = (member: MemberView, seat: number): Token => {
    const mark = markOf(member);
    const lender = memberById(connection, member.borrows)?.name;
    const wins = member.wins > 0 && text.wins({ count: member.wins });
    return {
      seat,
      name: member.name ?? "",
      you: member.id === me.id,
      lit: member.id === me.id,
      badge: (mark || lender) && <Icon name={mark === "host" ? "crown" : (mark ?? "phone")} />,
      badgeLabel: mark && text[mark],
      note: lender ? text.onPhone({ name: lender }) : wins,
    };
  };
  const pick = (member: MemberView | undefined): void =>
    member && open({ type: "member", id: member.id });
  const pickSeat = me.host ? (seat: number): void => pick(players[seat]) : undefined;

  return (
    <div class="lobby-players">
      {players.length > MOST_IN_A_CIRCLE ? (
        <Crowd players={players.map(tokenOf)} onPick={pickSeat} />
      ) : (
        <Circle players={players.map(tokenOf)} fill={fills} onPick={pickSeat}>
          <p>
            <strong class="lobby-count">{players.length}</strong>{" "}
            {text.players({ count: players.length })}
          </p>
          {missing > 0 && <p class="muted">{text.needs({ count: missing })}</p>}
        </Circle>
      )}
      {aside.length > 0 && (
        <ul class="lobby-aside">
          {aside.map((member, at) => (
            <li key={member.id}>
              <button type="button" disabled={!me.host} onClick={() => pick(member)}>
                <PlayerToken
                  seat={players.length + at}
                  name={member.name ?? ""}
                  size="small"
                  numbered={false}
                  note={member.id === room.narrator ? text.narrating : text.sittingOut}
                />
              </button>
            </li>
          ))}
        </ul>
      )}
      {isOnlyHost && me.name === null && !me.narrator && missing > 0 && (
        <p class="muted centred">{text.hostHint}</p>
      )}
    </div>
  );
}

function markOf(member: MemberView): "away" | "host" | "bot" | undefined {
  if (isAway(member)) return "away";
  if (member.host) return "host";
  return member.bot ? "bot" : undefined;
}

/** A screen reader hears who has come in. */
function useArrivals(members: readonly MemberView[]): void {
  const known = useRef(members);
  useEffect(() => {
    const isNew = ({ id }: MemberView): boolean => !known.current.some((old) => old.id === id);
    const names = members.filter(isNew).flatMap(({ name }) => name ?? []);
    const language = currentLanguage();
    known.current = members;
    if (names.length > 0)
      announce(appText[language].lobby.arrived({ names: listOf(language, names) }));
  }, [members]);
}
