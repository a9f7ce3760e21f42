import type { Allowed, EngineReason, Reason } from "../../engine/refusal.ts";
import { type Catalogue, listOf, type Wording } from "../language.ts";

/** Puts the refusal behind this one into words. */
type Explain = (cause: Reason) => string;

function allowedEn(allowed: Allowed): string {
  switch (allowed.kind) {
    case "flag":
      return "true or false";
    case "choice":
      return listOf("en", allowed.values, "or");
    case "count":
      return `a whole number from ${allowed.least} to ${allowed.most}`;
    case "text":
      return `text of 1 to ${allowed.most} characters`;
    case "order":
      return `a list of ${listOf("en", allowed.values)}, once each`;
    case "share":
      return 'a count of 1 or more, a share such as "1/3", or a table such as {7: 2, 16: 3}';
    case "group":
      return `a table with any of ${listOf("en", allowed.keys)}`;
  }
}

function allowedZh(allowed: Allowed): string {
  switch (allowed.kind) {
    case "flag":
      return "true 或 false";
    case "choice":
      return listOf("zh", allowed.values, "or");
    case "count":
      return `${allowed.least} 到 ${allowed.most} 的整数`;
    case "text":
      return `1 到 ${allowed.most} 个字的文字`;
    case "order":
      return `${listOf("zh", allowed.values)}各出现一次的列表`;
    case "share":
      return '不小于 1 的人数、"1/3" 这样的比例，或 {7: 2, 16: 3} 这样的对照表';
    case "group":
      return `包含${listOf("zh", allowed.keys, "or")}的表`;
  }
}

const en: Wording<EngineReason, Explain> = {
  "rules-shape": () => "Rules must be a preset's id, or an object of switches that extends one.",
  "unknown-preset": ({ name, allowed }) =>
    `There is no preset called "${name}". Choose ${listOf("en", allowed, "or")}.`,
  "unknown-switch": ({ key, allowed }) =>
    `There is no switch called "${key}". The switches are ${listOf("en", allowed)}.`,
  "bad-switch": ({ key, value, allowed }) =>
    `"${key}" cannot be ${value}. It takes ${allowedEn(allowed)}.`,
  "unknown-level": ({ level, allowed }) =>
    `A bot's level cannot be ${level}. Choose ${listOf("en", allowed, "or")}.`,
  "bad-file": ({ words }) => words,
  "players-shape": () => "The players must be a list of names.",
  "seed-shape": () => "The seed must be text.",
  "move-shape": ({ field }) =>
    field ? `This move's "${field}" is missing or wrong.` : "A move must be an object with a type.",
  "text-too-long": ({ most }) => `That is too long. Keep it to ${most} characters.`,
  "no-such-seat": ({ seats }) => `There is no such seat. They run from 0 to ${seats - 1}.`,
  "match-over": () => "The game is over.",
  "step-passed": () => "Too late for that: the game has moved on.",
  "record-shape": ({ field }) =>
    field ? `This record's "${field}" is missing or wrong.` : "This is not a Parlour record.",
  "record-too-new": ({ field, found, known }) =>
    `This record is from a later Parlour (its ${field} is ${found}, and this one reads up to ` +
    `${known}). Update Parlour to open it.`,
  "record-setup": ({ cause }, explain) => `This record's game cannot be dealt. ${explain(cause)}`,
  "record-move": ({ number, cause }, explain) =>
    `Move ${number} of this record is illegal. ${explain(cause)}`,
};

const zh: typeof en = {
  "rules-shape": () => "规则必须是某个预设的名称，或在预设基础上修改的一组开关。",
  "unknown-preset": ({ name, allowed }) =>
    `没有名为“${name}”的预设。请选择 ${listOf("zh", allowed, "or")}。`,
  "unknown-switch": ({ key, allowed }) =>
    `没有名为“${key}”的开关。可用的开关有 ${listOf("zh", allowed)}。`,
  "bad-switch": ({ key, value, allowed }) => `“${key}”不能是 ${value}，应为${allowedZh(allowed)}。`,
  "unknown-level": ({ level, allowed }) =>
    `机器人的水平不能是 ${level}。请选择 ${listOf("zh", allowed, "or")}。`,
  "bad-file": ({ words }) => words,
  "players-shape": () => "玩家必须是一组名字。",
  "seed-shape": () => "种子必须是文字。",
  "move-shape": ({ field }) =>
    field ? `这一步的“${field}”缺失或有误。` : "每一步都必须是带有 type 的对象。",
  "text-too-long": ({ most }) => `太长了，请不要超过 ${most} 个字。`,
  "no-such-seat": ({ seats }) => `没有这个座位。座位号是 0 到 ${seats - 1}。`,
  "match-over": () => "游戏已经结束。",
  "step-passed": () => "来不及了，游戏已经进入下一步。",
  "record-shape": ({ field }) =>
    field ? `这份记录的“${field}”缺失或有误。` : "这不是 Parlour 的对局记录。",
  "record-too-new": ({ field, found, known }) =>
    `这份记录来自更新的 Parlour（${field} 为 ${found}，当前只支持到 ${known}）。请先升级。`,
  "record-setup": ({ cause }, explain) => `这份记录的对局无法发牌。${explain(cause)}`,
  "record-move": ({ number, cause }, explain) =>
    `这份记录的第 ${number} 步不合规则。${explain(cause)}`,
};

export const engineRefusals: Catalogue<typeof en> = { en, zh };
