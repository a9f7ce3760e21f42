import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { MemberView } from "../../rooms/view.ts";
import { hostText } from "../../text/messages/host.ts";
import { labelOf } from "../session/members.ts";
import type { RoomProps } from "../session/room.ts";
import { toast } from "../ui/Announcer.tsx";
import { attempt } from "../ui/attempt.ts";
import { Button } from "../ui/Button.tsx";
import { useText } from "../ui/language.ts";
import { Confirm } from "../ui/Sheet.tsx";
import { Switch } from "../ui/Switch.tsx";

/** Removing a member from the room, with a question that says what will come of it. */
export function Remove(props: RoomProps & { readonly member: MemberView }): JSX.Element {
  const { connection, open, member } = props;
  const text = useText(hostText);
  const [isAsking, setIsAsking] = useState(false);
  const [keepOut, setKeepOut] = useState(false);
  const name = labelOf(connection, member);
  const playsOn = member.bot !== null && member.seat !== null;
  const remove = (): void => {
    open(null);
    void attempt(async () => {
      await connection.kick(member.id, { keepOut });
      if (playsOn) toast(text.botLeaves({ name }));
    });
  };
  return (
    <>
      <Button kind="quiet" onClick={member.bot && !playsOn ? remove : () => setIsAsking(true)}>
        {text.kick}
      </Button>
      {isAsking && (
        <Confirm
          title={text.kickAsk({ name })}
          confirm={text.kick}
          danger
          onConfirm={remove}
          onClose={() => setIsAsking(false)}
        >
          <p>{playsOn ? text.botLeaves({ name }) : text[keepOut ? "keptOutWhy" : "kickWhy"]}</p>
          {member.hasDevice && (
            <Switch
              label={text.keepOut}
              hint={text.keepOutHint}
              checked={keepOut}
              onChange={setKeepOut}
            />
          )}
        </Confirm>
      )}
    </>
  );
}
