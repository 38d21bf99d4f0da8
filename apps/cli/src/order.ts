import type { Order } from '@42/server';
import { FILES } from './files.ts';

/** Of the server that the environment names, or of its database. Its code loads only now, so that commands start quickly. */
export async function order<Name extends Order>(name: Name, input: object = {}) {
  const { giveOrder, readSettings } = await import('@42/server');
  return giveOrder(name, input, readSettings(process.env), FILES.migrationsFolder);
}
