/**
 * A clock that a test can push forward. It keeps real time, unless it is given a moment to stand at. Its alarms go off
 * in real time even then, so chores are still done, and a player with no open page still goes away. No pause or deadline
 * in a room falls due until the test skips to it.
 */
export function testClock(standsAt = undefined) {
  const alarms = new Set();
  let skipped = 0;
  const now = () => (standsAt ?? Date.now()) + skipped;
  function arm(alarm) {
    clearTimeout(alarm.timer);
    alarm.timer = setTimeout(() => alarms.delete(alarm) && alarm.wake(), Math.max(0, alarm.at - now()));
  }
  return {
    now,
    after(milliseconds, wake) {
      const alarm = { at: now() + milliseconds, wake };
      alarms.add(alarm);
      arm(alarm);
      return () => alarms.delete(alarm) && clearTimeout(alarm.timer);
    },
    skip(milliseconds) {
      skipped += milliseconds;
      for (const alarm of alarms) arm(alarm);
    },
  };
}
