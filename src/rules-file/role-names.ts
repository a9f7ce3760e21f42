// A file may call a role by any name that a theme gives it, in any language: doctor, seer, 狼人.

import { ROLE_IDS, type RoleId, THEMES } from "../games/mafia/rules.ts";
import { LANGUAGES } from "../text/language.ts";
import { namesOf } from "../text/mafia/names.ts";
import { fold } from "./spelling.ts";

let rolesByName: ReadonlyMap<string, RoleId> | undefined;

/** Every name of every role, folded, each with its role. It needs every language's messages. */
export function roleNames(): [string, RoleId][] {
  const casts = LANGUAGES.flatMap((language) =>
    THEMES.map((theme) => namesOf(language, { theme, names: {} })),
  );
  return ROLE_IDS.flatMap((role) => {
    const names = casts.flatMap((cast) => [cast[role].title, cast[role].many]);
    return [role, ...names].map((name): [string, RoleId] => [foldName(name), role]);
  });
}

export function roleCalled(name: string): RoleId | undefined {
  rolesByName ??= new Map(roleNames());
  return rolesByName.get(foldName(name));
}

/** Accents are often left off: Sorciere, Cacador. */
function foldName(name: string): string {
  return fold(name.replace(/^the /i, ""))
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "");
}
