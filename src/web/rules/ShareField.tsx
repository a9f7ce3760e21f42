import type { JSX } from "preact";
import { at } from "../../engine/plain.ts";
import { MOST_PLAYERS } from "../../engine/switches.ts";
import { rulesText } from "../../text/messages/rules.ts";
import { Button, IconButton } from "../ui/Button.tsx";
import { Choice } from "../ui/Choice.tsx";
import { useText } from "../ui/language.ts";
import { NumberInput, Stepper } from "./Stepper.tsx";

type BySizes = Readonly<Record<string, number>>;
export type Share = number | string | BySizes;

interface FieldProps<Value> {
  readonly value: Value;
  readonly onChange: (value: Share) => void;
}

const WAYS = ["count", "share", "table"] as const;
const FIRST_VALUES = { count: 2, share: "1/4", table: { 3: 1, 7: 2, 12: 3 } };

/** A count, a share of the players, or a table from table size to count. */
export function ShareField(props: FieldProps<Share> & { readonly label: string }): JSX.Element {
  const { label, value, onChange } = props;
  const { editor } = useText(rulesText);
  const way = typeof value === "number" ? "count" : typeof value === "string" ? "share" : "table";
  return (
    <div class="stack">
      <Choice<(typeof WAYS)[number]>
        label={label}
        options={WAYS.map((each) => ({ value: each, label: editor.counting[each] }))}
        value={way}
        onChange={(next) => onChange(FIRST_VALUES[next])}
      />
      {typeof value === "number" && (
        <Stepper
          label={editor.number}
          value={value}
          least={1}
          most={MOST_PLAYERS}
          onChange={onChange}
        />
      )}
      {typeof value === "string" && <Fraction value={value} onChange={onChange} />}
      {typeof value === "object" && <BySize value={value} onChange={onChange} />}
    </div>
  );
}

function Fraction({ value, onChange }: FieldProps<string>): JSX.Element {
  const { editor } = useText(rulesText);
  const [part = 1, whole = 1] = value.split("/").map(Number);
  return (
    <div class="rules-line">
      <span>{editor.shareNow({ share: value })}</span>
      <span class="rules-controls">
        <NumberInput
          label={editor.part}
          value={part}
          least={1}
          most={999}
          onChange={(next) => onChange(`${next}/${whole}`)}
        />
        <span aria-hidden="true">/</span>
        <NumberInput
          label={editor.whole}
          value={whole}
          least={1}
          most={999}
          onChange={(next) => onChange(`${part}/${next}`)}
        />
      </span>
    </div>
  );
}

function BySize({ value, onChange }: FieldProps<BySizes>): JSX.Element {
  const { editor } = useText(rulesText);
  const rows = Object.entries(value).map(([size, count]) => [Number(size), count] as const);
  const [lastSize, lastCount] = at(rows, rows.length - 1);
  const replace = (row: number, ...others: (readonly [number, number])[]): void =>
    onChange(Object.fromEntries(rows.toSpliced(row, 1, ...others)));
  const within = (number: number): number => Math.min(MOST_PLAYERS, number);
  return (
    <div class="rules-sizes">
      <span class="muted" aria-hidden="true">
        {editor.fromPlayers}
      </span>
      <span class="muted" aria-hidden="true">
        {editor.thenMafia}
      </span>
      {rows.map(([size, count], row) => (
        <div key={row} class="rules-size">
          {/* A size stays between its neighbours, so that rows never swap or merge. */}
          <NumberInput
            label={editor.inRow({ label: editor.fromPlayers, row: row + 1 })}
            value={size}
            least={(rows[row - 1]?.[0] ?? 0) + 1}
            most={(rows[row + 1]?.[0] ?? MOST_PLAYERS + 1) - 1}
            onChange={(next) => replace(row, [next, count])}
          />
          <NumberInput
            label={editor.inRow({ label: editor.thenMafia, row: row + 1 })}
            value={count}
            least={1}
            most={MOST_PLAYERS}
            onChange={(next) => replace(row, [size, next])}
          />
          <IconButton
            icon="close"
            label={editor.removeRow({ row: row + 1 })}
            disabled={rows.length === 1}
            onClick={() => replace(row)}
          />
        </div>
      ))}
      <Button
        small
        icon="plus"
        disabled={lastSize === MOST_PLAYERS}
        onClick={() => onChange({ ...value, [within(lastSize + 4)]: within(lastCount + 1) })}
      >
        {editor.addRow}
      </Button>
    </div>
  );
}
