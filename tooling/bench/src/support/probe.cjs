// Loaded into a server that is being measured, ours or a rival's. It answers the benchmark's questions about the heap.
const { PerformanceObserver } = require('node:perf_hooks');
const { getHeapStatistics, setFlagsFromString } = require('node:v8');
const { runInNewContext } = require('node:vm');
const { isMainThread } = require('node:worker_threads');

/** @type {number[]} */
const pauses = [];

/** @type {Record<string, () => unknown>} */
const ANSWERS = {
  pauses: () => pauses.splice(0),
  liveBytes() {
    setFlagsFromString('--expose-gc');
    runInNewContext('gc')();
    return getHeapStatistics().used_heap_size;
  },
};

if (isMainThread) {
  const observer = new PerformanceObserver((list) => pauses.push(...list.getEntries().map(({ duration }) => duration)));
  observer.observe({ entryTypes: ['gc'] });
  process.on('message', (question) => process.send?.({ answer: ANSWERS[String(question)]?.() }));
  // A benchmark that crashes must not leave its servers running.
  process.on('disconnect', () => process.exit(1));
  process.channel?.unref();
}
