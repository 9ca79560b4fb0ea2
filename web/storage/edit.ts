// What leads from one text to another.

/** The characters from `from` up to `to` give way to `insert`. */
export interface Edit {
  from: number;
  to: number;
  insert: string;
}

/** How far two texts agree. It takes long strides first, since typing in a large table waits for it. */
function lengthInCommon(most: number, agree: (from: number, to: number) => boolean): number {
  let length = 0;
  for (const step of [1024, 1])
    while (length + step <= most && agree(length, length + step)) length += step;
  return length;
}

/** It covers all but the start and the end that both have in common. */
export function editBetween(old: string, text: string): Edit {
  const most = Math.min(old.length, text.length);
  const start = lengthInCommon(most, (from, to) => old.slice(from, to) === text.slice(from, to));
  const end = lengthInCommon(most - start, (from, to) =>
    old.endsWith(text.slice(-to, text.length - from), old.length - from),
  );
  return { from: start, to: old.length - end, insert: text.slice(start, text.length - end) };
}

export const edited = (old: string, { from, to, insert }: Edit): string =>
  old.slice(0, from) + insert + old.slice(to);
