import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { type Connection, resumeRoom } from "../../client/index.ts";
import { appText } from "../../text/messages/app.ts";
import { Join } from "../join/Join.tsx";
import { NoSuchRoom } from "../join/NoSuchRoom.tsx";
import { NotInRoom } from "../join/NotInRoom.tsx";
import { joinHere } from "../session/entering.ts";
import { forget, remember, takeOpened, tokenFor } from "../session/places.ts";
import { HOME } from "../session/route.ts";
import { reasonOf } from "../ui/attempt.ts";
import { useText } from "../ui/language.ts";
import { Screen } from "../ui/Screen.tsx";
import { Room } from "./Room.tsx";

type Standing =
  | { readonly type: "entering" | "stranger" | "lost" }
  | { readonly type: "inside"; readonly connection: Connection }
  | { readonly type: "failed" | "ended"; readonly error: unknown };

interface RoomPageProps {
  readonly code: string;
  readonly asScreen: boolean;
}

/** A room's link: straight in for a device that has a place there, and a name for any other. */
export function RoomPage({ code, asScreen }: RoomPageProps): JSX.Element {
  const text = useText(appText).join;
  const [standing, setStanding] = useState<Standing>(() => {
    const connection = takeOpened();
    if (connection) return { type: "inside", connection };
    return { type: asScreen || tokenFor(code, false) ? "entering" : "stranger" };
  });

  useEffect(() => {
    if (standing.type !== "entering") return undefined;
    let isWanted = true;
    void enter(code, asScreen).then((next) => {
      if (isWanted) setStanding(next);
      else if (next.type === "inside") next.connection.close();
    });
    return () => {
      isWanted = false;
    };
  }, [standing, code, asScreen]);

  useLayoutEffect(() => {
    if (standing.type !== "inside") return undefined;
    const { connection } = standing;
    remember(connection, asScreen);
    connection.subscribe(() => {
      if (connection.ended) setStanding({ type: "ended", error: connection.ended });
    });
    return () => connection.close();
  }, [standing, asScreen]);

  switch (standing.type) {
    case "entering":
      return <Screen eyebrow={text.room({ code })} title={text.entering} />;
    case "stranger":
      return (
        <Join
          code={code}
          onEnter={(connection) => setStanding({ type: "inside", connection })}
          onLost={() => setStanding({ type: "lost" })}
        />
      );
    case "lost":
      return <NoSuchRoom />;
    case "inside":
      return <Room connection={standing.connection} />;
    case "failed":
    case "ended":
      return (
        <NotInRoom
          code={code}
          error={standing.error}
          wasInside={standing.type === "ended"}
          onRetry={() => setStanding({ type: "entering" })}
        />
      );
  }
}

async function enter(code: string, asScreen: boolean): Promise<Standing> {
  const token = tokenFor(code, asScreen);
  if (!token && !asScreen) return { type: "stranger" };
  try {
    const connection = await (token
      ? resumeRoom(HOME, code, token)
      : joinHere(code, { screen: true }));
    return { type: "inside", connection };
  } catch (error) {
    const reason = reasonOf(error)?.type ?? "";
    const isDead = ["wrong-token", "kicked-out", "no-such-room"].includes(reason);
    if (token && isDead) forget(token);
    if (reason === "no-such-room") return { type: "lost" };
    return token && isDead ? enter(code, asScreen) : { type: "failed", error };
  }
}
