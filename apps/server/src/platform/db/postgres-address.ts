import postgres from 'postgres';
import { errorCodeOf } from './failures.ts';

/** Providers add these for other drivers. Ours would send them on as settings, which PostgreSQL refuses. */
const FOR_OTHER_DRIVERS =
  /^(pgbouncer|schema|keepalives\w*|tcp_user_timeout|gssencmode|load_balance_hosts|target_session_attrs|sslcompression|sslsni|uselibpqcompat|connection_limit|pool_timeout|socket_timeout|statement_cache_size|supa)$/;

/** One of the hosts that DATABASE_URL names. */
export interface Address {
  readonly url: string;
  readonly options: {
    readonly host: string;
    readonly port: number;
    readonly prepare?: false;
    readonly ssl?: 'prefer' | false;
  };
}

/** The hosts in the order given. Several hosts, or a socket's path, make it no URL that `URL` can read. */
export function addressesIn(given: string): Address[] {
  const [base = '', ...query] = given.split('?');
  const parameters = [...new URLSearchParams(query.join('?'))];
  const { schema = 'public', pgbouncer, sslmode, ssl: sslSwitch } = Object.fromEntries(parameters);
  if (schema !== 'public') throw new Error(`it names the schema "${schema}", but the game uses "public"`);
  const url = `${base}?${new URLSearchParams(parameters.filter(([name]) => !FOR_OTHER_DRIVERS.test(name)))}`;
  const { host: hosts, port: ports, path, ssl } = postgres(url).options;
  // The driver reads the address and PGSSLMODE as libpq does, but left to itself it uses no TLS, where libpq prefers it.
  const isTlsChosen = ssl || sslmode || sslSwitch || process.env.PGSSLMODE || process.env.PGSSL;
  return hosts.map((host, index) => ({
    url,
    options: {
      host: host.includes(':') ? `[${host}]` : host,
      port: ports[index] ?? 5432,
      ...(pgbouncer === 'true' && { prepare: false }),
      ...(!isTlsChosen && !path && { ssl: 'prefer' }),
    },
  }));
}

/** PostgreSQL's code for a connection that no line of pg_hba.conf admits, and Node's for a handshake that fails. */
const TLS_REFUSED_CODES = /^(28000|ERR_SSL_\w+|EPROTO)$/;

/** If TLS was only preferred, and the server offers it but then refuses it, this tries again without, as libpq does. */
async function onHost<Result>(address: Address, work: (address: Address) => Promise<Result>): Promise<Result> {
  try {
    return await work(address);
  } catch (error) {
    if (address.options.ssl !== 'prefer' || !TLS_REFUSED_CODES.test(errorCodeOf(error))) throw error;
    return work({ ...address, options: { ...address.options, ssl: false } });
  }
}

/**
 * Tries the hosts in order, and resolves with the first answer. If none answers, it throws the first host's failure.
 */
export async function onFirstHost<Result>(
  addresses: readonly Address[],
  work: (address: Address) => Promise<Result>,
): Promise<Result> {
  const failures: unknown[] = [];
  for (const address of addresses) {
    try {
      return await onHost(address, work);
    } catch (error) {
      failures.push(error);
    }
  }
  throw failures[0];
}

/** A pool that waits so many seconds for an answer, and one more for a silent server to cancel the query. */
export const poolAt = ({ url, options }: Address, seconds: number, max = 10): postgres.Sql =>
  postgres(url, {
    ...options,
    max,
    // This name tells a server's connections from those of a command or a migration, whose transactions may take long.
    connection: { application_name: `texas42 (${seconds} s)` },
    connect_timeout: 5,
    query_timeout: seconds,
    queue_timeout: seconds,
    cancel_timeout: 1,
    // The driver's own waits between tries to connect grow to 20 s, which would hold tables up after a restart.
    backoff: (tries) => Math.min(1, tries / 10),
    onnotice() {},
  });
