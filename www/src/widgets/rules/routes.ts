// The `routes` option as a list of moves such as "AB", and back. It needs no wasm.

export const postsOf = (count: number): string[] => [..."ABCDE".slice(0, count)];

const NAMED: Record<string, (from: number, to: number, posts: number) => boolean> = {
  any: (from, to) => from !== to,
  adjacent: (from, to) => Math.abs(from - to) === 1,
  cyclic: (from, to, posts) => (from + 1) % posts === to,
  none: () => false,
};

/** `routes` is as the core writes it, as in a tower's `puzzle`: a name, or "AB BC CA". */
export function allowedMoves(routes: string, posts: number): string[] {
  const letters = postsOf(posts);
  const named = NAMED[routes || "any"];
  return letters.flatMap((first, from) =>
    letters
      .filter((second, to) => named?.(from, to, posts) ?? routes.includes(first + second))
      .map((second) => first + second),
  );
}

/** As the core writes them: by name if they have one. */
export function routesText(moves: readonly string[], posts: number): string {
  const list = allowedMoves(moves.join(" ") || "none", posts).join(" ");
  return Object.keys(NAMED).find((name) => allowedMoves(name, posts).join(" ") === list) ?? list;
}
