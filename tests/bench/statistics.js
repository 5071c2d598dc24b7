export function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)];
}

/** The median of five runs, one after another. */
export async function typical(measure) {
  const values = [];
  for (let run = 0; run < 5; run++) values.push(await measure());
  return percentile(values, 0.5);
}
