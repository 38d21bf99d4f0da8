/** A player who is a program, over REST, and moves only when a test says so. They poll, so as to count as present. */
export async function programPlayer(playwright, link, playerName) {
  const { origin, pathname } = new URL(link);
  const client = await playwright.request.newContext();
  const room = `${origin}/api/games/${pathname.split('/').at(-1)}`;
  const { playerId } = await (await client.post(`${room}/join`, { data: { playerName } })).json();
  let polling = 0;
  const comeBack = () => (polling = Number(setInterval(() => client.get(room).catch(() => {}), 2000).unref()));
  comeBack();

  async function call(path, data = {}) {
    const reply = await client.post(`${room}/${path}`, { data: { playerId, ...data } });
    return reply.ok();
  }

  return {
    call,
    /** Plays the first domino that the rules allow. */
    async play() {
      const { players } = (await (await client.get(room)).json()).room;
      for (const domino of players.find(({ id }) => id === playerId).hand)
        if (await call('play', { domino })) return true;
      return false;
    },
    comeBack,
    goQuiet: () => clearInterval(polling),
  };
}
