/**
 * A body that is made as it is read. Its first piece is made at once, so that a failure there gets
 * an answer of its own. A later failure breaks the connection, and so cannot pass for the end.
 */
export async function streamOf(pieces: AsyncGenerator<string>): Promise<ReadableStream> {
  const encoder = new TextEncoder();
  let first: IteratorResult<string> | undefined = await pieces.next();
  return new ReadableStream({
    async pull(controller) {
      const { done, value } = first ?? (await pieces.next());
      first = undefined;
      if (done) controller.close();
      else controller.enqueue(encoder.encode(value));
    },
  });
}
