/** A query with an input, over HTTP. Resolves with its answer, or with its error's code. */
export async function ask(visitor, path, input) {
  const { body } = await visitor.get(`/trpc/${path}?${new URLSearchParams({ input: JSON.stringify(input) })}`);
  return body.result ? body.result.data : body.error.data.code;
}

/** As a page does it: a new visitor is given a cookie, and sends again. A member has an `id`, and a guest has none. */
export async function save(visitor, ...entries) {
  const send = () => visitor.trpc('study.save', { account: visitor.id ?? null, entries });
  const reply = await send();
  return reply.body.isSaved === false ? send() : reply;
}
