import type { en } from "./en.ts";

export const zh: typeof en = {
  does: {
    mafia: () => "每晚和同伴商定一个目标下手。白天装作好人。",
    detective: (_, { firstLook, badge }) =>
      [
        "每晚查验一名玩家，得知其阵营。",
        firstLook === "role" ? "第一次查验能看到确切身份。" : "",
        badge ? "白天你可以向大家亮一次牌。" : "",
      ].join(""),
    healer: (_, { selfHeal, repeatHeal }) =>
      [
        `每晚守护一名玩家，${selfHeal ? "可以" : "不能"}是自己。`,
        repeatHeal ? "" : "不能连续两晚守护同一个人。",
      ].join(""),
    townsperson: () => "观察、辩论、投票。夜里选一个怀疑对象，这只是为了让你也有事可做。",
  },
  townWins: ({ sides }, { ending }) =>
    ending === "showdown"
      ? `把${sides.mafia}全部投出局，或在终极对决中让两个好人握手。`
      : `把${sides.mafia}全部投出局。`,
  mafiaWins: {
    parity: ({ sides }) => `活到你方人数不少于${sides.town}。`,
    wipeout: ({ sides }) => `活到${sides.town}全部出局。`,
    "down-to-one": ({ sides }) => `活到${sides.town}只剩一人。`,
    "last-turn": ({ sides }) => `活到${sides.town}只剩一人，但天亮时一对一算你输。`,
    showdown: () => "活到终极对决，再骗一个好人和你握手。",
  },
};
