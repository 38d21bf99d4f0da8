import { createRequire } from 'node:module';
import { deal } from './toy.js';

// The transport's ESM build does not load with the current `ws`.
const require = createRequire(import.meta.url);
const { Room, Server } = require('@colyseus/core');
const { schema } = require('@colyseus/schema');
const { WebSocketTransport } = require('@colyseus/ws-transport');

const State = schema({ played: ['uint8'], moves: 'uint32' });

class Toy extends Room {
  maxClients = 4;
  hands = deal();

  onCreate() {
    this.state = new State({ moves: 0 });
    this.onMessage('play', (client) => {
      const seat = this.clients.indexOf(client);
      if (seat !== this.state.moves % 4) return;
      this.state.played.push(this.hands[seat].shift());
      this.state.moves++;
      if (this.state.played.length < 28) return;
      this.hands = deal();
      this.state.played.clear();
    });
  }
}

const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define('toy', Toy);
await server.listen(Number(process.env.PORT), '127.0.0.1');
console.log('ready');
