// Loaded into a server, this ends each bot's thread soon after it starts.
if (!require('node:worker_threads').isMainThread) setTimeout(() => process.exit(1), 1500);
