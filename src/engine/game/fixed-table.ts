/** V8 may move a small array, unless it has a buffer of its own; a fixed one is read faster. */
export function fixedTable(values: readonly number[]): Int32Array {
  const table = new Int32Array(new ArrayBuffer(4 * values.length));
  table.set(values);
  return table;
}
