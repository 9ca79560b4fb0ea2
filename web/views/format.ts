// How figures are written for people to read.
import { computed } from "@preact/signals";
import type { Details, Run } from "../engine/index.ts";
import { currency } from "../state/results.ts";

const whole = new Intl.NumberFormat("en-US", { maximumFractionDigits: 0 });
const cents = new Intl.NumberFormat("en-US", {
  minimumFractionDigits: 2,
  maximumFractionDigits: 2,
});
const decimals = new Intl.NumberFormat("en-US", {
  minimumFractionDigits: 2,
  maximumFractionDigits: 16,
});
const digits = new Intl.NumberFormat("en-US", { maximumSignificantDigits: 4 });
const MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ");

/** SEK stands for "kr" in a cell too, which may be any country's crown. */
function signOf(currency: string): string {
  const currencyDisplay = currency === "SEK" ? "narrowSymbol" : "symbol";
  const style = { style: "currency", currency, currencyDisplay } as const;
  return currency && new Intl.NumberFormat("en-US", style).format(0).replace(/0.*/, "");
}

export const sign = computed(() => signOf(currency.value));

/** Rounded as the command and the CSV round it. */
export function money(value: number, withCents = !Number.isInteger(value), code?: string): string {
  const figure = (withCents ? cents : whole).format(Number(Math.abs(value).toFixed(2)));
  return `${value < 0 ? "−" : ""}${code === undefined ? sign.value : signOf(code)}${figure}`;
}

/** A count, or a number of units. */
export function quantity(value: number, withFraction = !Number.isInteger(value)): string {
  return (withFraction ? (value < 1 ? digits : cents) : whole).format(value);
}

/** To seven digits, or to the cent if that is finer. */
export function price(value: number, withFraction = !Number.isInteger(value)): string {
  const rounded = Number(value < 1e5 ? value.toPrecision(7) : value.toFixed(2));
  return (withFraction ? decimals : whole).format(rounded);
}

export function counted(count: number, noun: string): string {
  return `${quantity(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** "“tin”, “rye”, “oats” and 5 more". A name may have commas of its own. */
export function namesOf(names: string[]): string {
  const most = 4;
  const shown = names.slice(0, most).map((name) => `“${name}”`);
  const more = names.length > most ? [`${names.length - most} more`] : [];
  return new Intl.ListFormat("en-GB").format([...shown, ...more]);
}

/** "Mar 2020" in a dated table, else the month's number. */
export function monthName({ start }: Details, month: number): string {
  if (start === undefined) return quantity(month);
  const serial = start + month - 1;
  return `${MONTHS[serial % 12]}\u00a0${Math.floor(serial / 12)}`;
}

export function monthsOf(
  details: Details,
  { firstMonth, lastMonth }: Pick<Run, "firstMonth" | "lastMonth">,
): string {
  const first = monthName(details, firstMonth);
  return firstMonth === lastMonth ? first : `${first}–${monthName(details, lastMonth)}`;
}
