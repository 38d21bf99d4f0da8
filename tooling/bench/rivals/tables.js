import { randomUUID } from 'node:crypto';
import { Client } from 'boardgame.io/dist/cjs/client.js';
import { SocketIO } from 'boardgame.io/dist/cjs/multiplayer.js';
import { Client as ColyseusClient } from 'colyseus.js';
import { toyGame } from './toy.js';

/** Four seats, each of which can play, tell how many moves it has seen, and close. */
async function tableOf(connect) {
  let check = () => {};
  const seats = [];
  for (const seat of [0, 1, 2, 3]) seats.push(await connect(seat, () => check()));
  const allHave = (moves) =>
    new Promise((resolve) => {
      check = () => seats.every((seat) => seat.moves() === moves) && resolve();
      check();
    });
  await allHave(0);
  let made = 0;
  return {
    async move() {
      const start = performance.now();
      seats[made % 4].play();
      await allHave(++made);
      return performance.now() - start;
    },
    close: () => seats.map((seat) => seat.close()),
  };
}

export function boardgameTable(url) {
  const matchID = randomUUID();
  return tableOf(async (seat, onChange) => {
    const multiplayer = SocketIO({ server: url, socketOpts: { transports: ['websocket'], forceNew: true } });
    const client = Client({ game: toyGame, numPlayers: 4, matchID, playerID: String(seat), multiplayer, debug: false });
    client.start();
    await new Promise((resolve) => client.subscribe((state) => state && resolve(onChange())));
    return { play: () => client.moves.play(), moves: () => client.getState()?.G.moves, close: () => client.stop() };
  });
}

export function colyseusTable(url) {
  const client = new ColyseusClient(url);
  let id;
  return tableOf(async (_, onChange) => {
    const room = await (id ? client.joinById(id) : client.create('toy'));
    id = room.roomId;
    room.onStateChange(onChange);
    return { play: () => room.send('play'), moves: () => room.state?.moves, close: () => room.leave() };
  });
}
