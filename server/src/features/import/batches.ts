const BATCH = { items: 200, characters: 4_000_000 };

/** Groups items into batches that are bounded by their number, and by the length of their values. */
export async function* batchesOf<Item>(
  items: AsyncIterable<Item>,
  valuesOf: (item: Item) => object[],
): AsyncGenerator<{ batch: Item[]; isLast: boolean }> {
  let [batch, characters]: [Item[], number] = [[], 0];
  for await (const item of items) {
    for (const value of valuesOf(item).flatMap(Object.values)) characters += String(value).length;
    if (batch.push(item) < BATCH.items && characters < BATCH.characters) continue;
    yield { batch, isLast: false };
    [batch, characters] = [[], 0];
  }
  yield { batch, isLast: true };
}
