// The engine's results, in the types that Emscripten wrote from the bindings.
import type { MainModule } from "#engine";

// Embind types a string as all that it would accept for one, but only ever returns a string.
type Returned<T> = string extends T
  ? string | Extract<T, undefined>
  : T extends number | boolean | Float64Array
    ? T
    : { [Key in keyof T]: Returned<T[Key]> };

export type Engine = {
  [Call in keyof MainModule]: (
    ...args: Parameters<MainModule[Call]>
  ) => Returned<ReturnType<MainModule[Call]>>;
};

export type Solved = ReturnType<Engine["solve"]>;
export type Details = ReturnType<Engine["details"]>;
export type Lesson = ReturnType<Engine["lessons"]>[number];
