import type { Allowed } from "../../../engine/refusal.ts";
import { listOf } from "../../language.ts";
import type { en } from "./en.ts";

function described(allowed: Allowed): string {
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
      return `${listOf("zh", allowed.values)}各最多出现一次的列表`;
    case "share":
      return '不小于 1 的人数、"1/3" 这样的比例，或 {7: 2, 16: 3} 这样的对照表';
    case "group":
      return `包含${listOf("zh", allowed.keys, "or")}的表`;
  }
}

export const zh: typeof en = {
  "rules-shape": () => "规则必须是某个预设的名称，或在预设基础上修改的一组开关。",
  "unknown-preset": ({ name, allowed }) =>
    `没有名为“${name}”的预设。请选择 ${listOf("zh", allowed, "or")}。`,
  "unknown-switch": ({ key, allowed }) =>
    `没有名为“${key}”的开关。可用的开关有 ${listOf("zh", allowed)}。`,
  "bad-switch": ({ key, value, allowed }) => `“${key}”不能是 ${value}，应为${described(allowed)}。`,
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
