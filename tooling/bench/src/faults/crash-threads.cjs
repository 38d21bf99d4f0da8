// Loaded into a server, this ends each bot's thread at most THREAD_LIFE milliseconds after it starts.
if (!require('node:worker_threads').isMainThread) setTimeout(() => process.exit(1), Number(process.env.THREAD_LIFE));
