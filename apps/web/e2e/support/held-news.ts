/** Call it before the page loads. Resolves with a way to hold the server's news back while some work is done. */
export async function holdingNews(page) {
  let heldBack = null;
  await page.routeWebSocket(/trpc/, (socket) =>
    socket.connectToServer().onMessage((message) => {
      if (heldBack && message !== 'PING') heldBack.push(() => socket.send(message));
      else socket.send(message);
    }),
  );
  return async (work) => {
    heldBack = [];
    await work();
    for (const send of heldBack) send();
    heldBack = null;
  };
}
