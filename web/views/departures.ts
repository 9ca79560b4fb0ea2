// The settings that differ from the puzzle's rules, in words.
import { PUZZLE_RULES, settings } from "../state/inputs.ts";
import { counted, money } from "./format.ts";

export function departures(): string[] {
  const { amount, lockIn, products, decimal } = settings.value;
  const differs = (key: "amount" | "lockIn") =>
    Number(settings.value[key]) !== Number(PUZZLE_RULES[key]);
  return [
    differs("amount") && `${money(Number(amount))} a month`,
    differs("lockIn") && `lock-in of ${counted(Number(lockIn), "month")}`,
    products && `${counted(products.length, "product")} chosen`,
    decimal && `decimal ${decimal}`,
  ].filter((words) => typeof words === "string");
}
