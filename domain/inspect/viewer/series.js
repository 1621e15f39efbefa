// Look-ups in lists that are in the order of their ticks.

/** How many entries are at or before `tick`. @param {{tick: number}[]} series @param {number} tick */
export function countUpTo(series, tick) {
  let low = 0;
  let high = series.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (series[middle].tick <= tick) low = middle + 1;
    else high = middle;
  }
  return low;
}

/**
 * @template {{tick: number}} Entry
 * @param {Entry[]} series @param {number} tick
 * @returns {Entry | undefined}
 */
export const latest = (series, tick) => series[countUpTo(series, tick) - 1];

/**
 * The entries later than `after`, up to and including `tick`.
 * @template {{tick: number}} Entry
 * @param {Entry[]} series @param {number} after @param {number} tick
 */
export const between = (series, after, tick) =>
  series.slice(countUpTo(series, after), countUpTo(series, tick));

/**
 * The value under `key`, made first if there is none.
 * @template Key, Value
 * @param {Map<Key, Value>} map @param {Key} key @param {() => NoInfer<Value>} make
 */
export function entryOf(map, key, make) {
  let value = map.get(key);
  if (value === undefined) map.set(key, (value = make()));
  return value;
}

/** @param {number} value @param {number} low @param {number} high */
export const clamp = (value, low, high) => Math.min(high, Math.max(low, value));
