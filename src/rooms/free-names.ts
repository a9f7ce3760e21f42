// Which names a room can still give out.
import { areAlike, type Looks, looksOf } from "./look-alikes.ts";
import { checkName, likeness } from "./names.ts";
import { tallyOf } from "./past.ts";
import { refuse } from "./refusals.ts";
import type { Known, Member, MemberId, Room } from "./room.ts";

/** For a program that brings no names. The web app brings those of its language. */
// biome-ignore format: a plain list reads best in rows
const BOT_NAMES = [
  "Barnaby", "Clemence", "Digby", "Eulalia", "Fitzroy", "Griselda", "Horatio", "Isolde",
  "Jethro", "Keziah", "Lucan", "Minerva", "Norbert", "Odile", "Peregrine", "Quilla",
  "Rufus", "Saffron", "Thaddeus", "Ulrica", "Valerian", "Winifred", "Xerxes", "Yseult",
  "Zebedee", "Ambrose", "Bathsheba", "Crispin", "Drusilla", "Ebenezer", "Fenella", "Gulliver",
  "Hester", "Ignatius", "Jemima", "Kenelm", "Lavinia", "Montague", "Nerissa", "Osbert",
];

/** Names made only of emoji all have the same letters, and comparing two is slow. */
const MOST_COMPARED = 100;

/** Every new name is held against all of a room's, so theirs are worked out once. */
const knownLooks = new WeakMap<Member | Known, Looks>();

function looksOfHolder(holder: Member | Known): Looks {
  const looks = knownLooks.get(holder) ?? looksOf(holder.name ?? "");
  knownLooks.set(holder, looks);
  return looks;
}

/** A checked name that nobody but `owner` has, or seems to have. */
export function freeName(room: Room, input: unknown, owner?: MemberId): string {
  const name = checkName(input);
  mustBeUnused(room, name, owner);
  // An older room may hold two that look alike, and each keeps theirs.
  const isOwn = room.members.some((member) => member.id === owner && isCalled(member, name));
  if (isOwn) return name;
  const { names } = tallyOf(room);
  const hasRow = (each: string): boolean => names.has(likeness(each));
  // Wins go by name, and a new phone's keyboard must not start a new row.
  const spelt = hasRow(name) ? name : (retyped(name, names.values()) ?? name);
  const looks = looksOf(spelt);
  const twin = holders(room, owner).find(
    (other) => areAlike(looksOfHolder(other), looks) && !(hasRow(other.name ?? "") && hasRow(name)),
  );
  if (twin) throw refuse("name-taken", { id: twin.id });
  return spelt;
}

/** The known name that this is another typing of. */
function retyped(name: string, known: Iterable<Known>): string | undefined {
  const looks = looksOf(name);
  const { letters } = looks;
  const likely = [...known].filter((each) => each.letters === letters).slice(-MOST_COMPARED);
  return likely.find((each) => areAlike(looksOfHolder(each), looks))?.name;
}

/** The refusal says whose it is, so that a new phone can ask for that seat. */
export function mustBeUnused(room: Room, name: string, owner?: MemberId): void {
  const holder = holders(room, owner).find((other) => isCalled(other, name));
  if (holder) throw refuse("name-taken", { id: holder.id });
}

/** Free names for so many bots: the wanted ones first, and then the English ones. */
export function namesForBots(room: Room, count: number, wanted: readonly string[] = []): string[] {
  const taken = new Set(holders(room).map(({ name }) => likeness(name ?? "")));
  const spares = BOT_NAMES.map((name) => `${name} II`);
  const free: string[] = [];
  for (const name of [...wanted.map(checkName), ...BOT_NAMES, ...spares]) {
    if (free.length === count) break;
    if (!taken.has(likeness(name))) free.push(name);
    taken.add(likeness(name));
  }
  return free;
}

function isCalled(member: Member, name: string): boolean {
  return member.name !== null && likeness(member.name) === likeness(name);
}

/** One who has left may come back under their own name. */
function holders({ members }: Room, owner?: MemberId): Member[] {
  return members.filter(({ id, name, gone, bot }) => id !== owner && name && (!gone || bot));
}
