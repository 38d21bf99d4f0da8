import { Origins, Server } from 'boardgame.io/dist/cjs/server.js';
import { toyGame } from './toy.js';

Server({ games: [toyGame], origins: [Origins.LOCALHOST] }).run({
  port: { port: Number(process.env.PORT), host: '127.0.0.1' },
  callback: () => console.log('ready'),
});
