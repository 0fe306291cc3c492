/** Asks for the next value while the caller works on this one, so that the database and zlib work beside us. */
export async function* readAhead<Value>(values: AsyncGenerator<Value>): AsyncGenerator<Value> {
  try {
    for (let step = await values.next(); !step.done;) {
      const next = values.next();
      // It is awaited later, and must not count as unhandled until then.
      next.catch(() => undefined);
      yield step.value;
      step = await next;
    }
  } finally {
    await values.return(undefined);
  }
}
