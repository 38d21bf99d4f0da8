import { client, codeOf, isRefusal } from '../../play/server/trpc.ts';
import { STORAGE } from '../../play/storage/keys.ts';

export type Way = 'signIn' | 'register' | 'recover';

interface Credentials {
  readonly username: string;
  readonly password: string;
  /** The recovery code, which only recovering needs. */
  readonly code: string;
}

/** How the server refuses each call if it has been carried out once already. */
const ALREADY_DONE = { register: 'username-taken', recover: 'wrong-password' };

/** The recovery code was in a reply that got lost, so this signs in with the new password and asks for another code. */
async function signInForNewCode(way: Way, { username, password }: Credentials): Promise<string> {
  await client.account.signIn.mutate({ username, password });
  // A recovery that was cut short may not have signed the other devices out. Setting the password does.
  if (way === 'recover') await client.account.changePassword.mutate({ current: password, password });
  return (await client.account.renewRecoveryCode.mutate({ current: password })).recoveryCode;
}

/** Enters an account for which an earlier call got no answer, whether or not that call was carried out. */
async function enterAgain(way: Way, credentials: Credentials): Promise<string> {
  if (way === 'signIn') return signInForNewCode(way, credentials);
  try {
    return (await client.account[way].mutate(credentials)).recoveryCode;
  } catch (refusal) {
    if (codeOf(refusal) !== ALREADY_DONE[way]) throw refusal;
    // If the password is wrong too, the first refusal meant what it said.
    return signInForNewCode(way, credentials).catch((error) =>
      Promise.reject(codeOf(error) === 'wrong-password' ? refusal : error),
    );
  }
}

async function enterFirst(way: Way, credentials: Credentials, username: string): Promise<string | null> {
  if (way === 'signIn') return client.account.signIn.mutate(credentials).then(() => null);
  // The attempt is stored before the call, since the page may be reloaded while it waits for the reply.
  STORAGE.unansweredAccount.write({ username });
  try {
    return (await client.account[way].mutate(credentials)).recoveryCode;
  } catch (error) {
    if (isRefusal(error)) STORAGE.unansweredAccount.remove();
    throw error;
  }
}

/** Signs in, makes an account or recovers one. Resolves with a recovery code if the person has one to write down. */
export async function enterAccount(way: Way, credentials: Credentials): Promise<string | null> {
  const username = credentials.username.trim().toLowerCase();
  const isRepeat = STORAGE.unansweredAccount.read()?.username === username;
  const code = await (isRepeat ? enterAgain(way, credentials) : enterFirst(way, credentials, username));
  STORAGE.unansweredAccount.remove();
  return code;
}
