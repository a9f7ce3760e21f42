import type { en, RoleWords } from "./en.ts";

const role = (name: string, card: string): RoleWords => ({
  title: name,
  one: name,
  many: name,
  card,
});

export function countOf({ title }: RoleWords, count: number): string {
  return `${count} 名${title}`;
}

export const zh: typeof en = {
  killer: {
    roles: {
      mafia: role("杀手", "黑色 Q"),
      detective: role("警察", "红色 K"),
      healer: role("医生", "A"),
      townsperson: role("平民", "数字牌"),
    },
    sides: { mafia: "杀手", town: "好人" },
  },
  werewolf: {
    roles: {
      mafia: role("狼人", "黑色 Q"),
      detective: role("预言家", "红色 K"),
      healer: role("医师", "A"),
      townsperson: role("村民", "数字牌"),
    },
    sides: { mafia: "狼人", town: "好人" },
  },
  mob: {
    roles: {
      mafia: role("黑手党", "J"),
      detective: role("侦探", "K"),
      healer: role("医生", "红桃 A"),
      townsperson: role("民众", "黑色小牌"),
    },
    sides: { mafia: "黑手党", town: "民众" },
  },
  "midnight-crew": {
    roles: {
      mafia: role("午夜帮", "J"),
      detective: role("难题侦探", "A"),
      healer: role("约翰·埃格伯特", "K"),
      townsperson: role("绿毡帮", "数字牌"),
    },
    sides: { mafia: "午夜帮", town: "绿毡帮" },
  },
  classic: {
    roles: {
      mafia: role("黑手党", "J"),
      detective: role("侦探", "K"),
      healer: role("医生", "A"),
      townsperson: role("平民", "数字牌"),
    },
    sides: { mafia: "黑手党", town: "好人" },
  },
};
