// What leads from one text to another.

/** The characters from `from` up to `to` give way to `insert`. */
export interface Edit {
  from: number;
  to: number;
  insert: string;
}

/** It covers all but the start and the end that both have in common. */
export function editBetween(old: string, text: string): Edit {
  const most = Math.min(old.length, text.length);
  let start = old === text ? most : 0;
  while (start < most && old[start] === text[start]) start++;
  let end = 0;
  while (start + end < most && old.at(-1 - end) === text.at(-1 - end)) end++;
  return { from: start, to: old.length - end, insert: text.slice(start, text.length - end) };
}

export const edited = (old: string, { from, to, insert }: Edit): string =>
  old.slice(0, from) + insert + old.slice(to);
