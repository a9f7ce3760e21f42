import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { encode } from "uqr";
import type { Connection } from "../../client/index.ts";
import { addressesText } from "../../text/messages/addresses.ts";
import { hostText } from "../../text/messages/host.ts";
import { CopyField } from "../ui/CopyField.tsx";
import { Icon } from "../ui/Icon.tsx";
import { useText } from "../ui/language.ts";
import { Select } from "../ui/Select.tsx";
import { useAfter } from "../ui/useAfter.ts";
import { useAddresses } from "./addresses.ts";
import "./Invite.css";

interface InviteProps {
  readonly connection: Connection;
  /** With the means to copy the link and to pick another address. */
  readonly full?: boolean;
}

const LONELY_MS = 45_000;

const withoutScheme = (url: string): string => url.replace(/^http:\/\//, "");

/** The three ways in: a QR code, a link, and a code to type. */
export function Invite({ connection, full }: InviteProps): JSX.Element {
  const text = useText(hostText).invite;
  const warnings = useText(addressesText);
  const { all, chosen, isOnlyHere, warning, choose } = useAddresses();
  const trouble = warning ? warnings[warning] : isOnlyHere && text.onlyHere;
  const isLonely = useIsLonely(connection);
  const link = `${chosen}/${connection.code}`;
  const options = (all ?? []).map((value) => ({ value, label: withoutScheme(value) }));
  const picker = options.length > 1 && (
    <Select label={text.address} options={options} value={chosen} onChange={choose} />
  );
  const { locked } = connection.room.settings;
  const isWarned = locked || (all && trouble);
  const needsHelp = isLonely && !full;
  return (
    <div class={`invite stack ${isWarned ? "warned" : ""} ${needsHelp ? "lonely" : ""}`}>
      <div class="invite-card">
        <div class="invite-qr">{all && <QrCode link={link} />}</div>
        <div class="invite-words">
          <strong>{text.scan}</strong>
          <p>
            {text.orType} <b>{all && withoutScheme(chosen)}</b>
          </p>
          <p class="invite-code">{connection.code}</p>
        </div>
      </div>
      {locked && (
        <p class="panel">
          <Icon name="lock" /> {text.locked}
        </p>
      )}
      {all && trouble && <p class="panel field-error">{trouble}</p>}
      {full && <CopyField label={text.link} link={link} />}
      {full && picker}
      {needsHelp && (
        <section class="invite-help panel stack" role="alert">
          <h2>{text.nobodyYet}</h2>
          <ul>
            <li>{text.venueWifi}</li>
            <li>{text.firewall}</li>
            <li>{text.oneDevice}</li>
          </ul>
          {picker}
        </section>
      )}
    </div>
  );
}

/** Whether the host has waited a while at a table that nobody has come to, and no bot fills. */
function useIsLonely({ room, me }: Connection): boolean {
  const hasWaited = useAfter(LONELY_MS);
  const isAlone = room.members.every(({ id, name }) => id === me.id || name === null);
  return hasWaited && me.host && isAlone && room.matches === 0 && !room.settings.remote;
}

function QrCode({ link }: { readonly link: string }): JSX.Element {
  const text = useText(hostText).invite;
  const { size, data } = useMemo(() => encode(link, { ecc: "M", border: 2 }), [link]);
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg viewBox={`0 0 ${size} ${size}`} role="img" aria-label={text.qr({ link })}>
      <path d={squares.join("")} fill="currentColor" shape-rendering="crispEdges" />
    </svg>
  );
}
