// Loaded into a server, this sets its wall clock back by HOURS_BACK, and by one more hour at each SIGUSR2.
let hours = Number(process.env.HOURS_BACK ?? 0);
process.on('SIGUSR2', () => hours++);

const now = (
  (trueNow) => () =>
    trueNow() - hours * 3_600_000
)(Date.now);
Date.now = now;
globalThis.Date = new Proxy(Date, {
  construct: (target, parts, derived) => Reflect.construct(target, parts.length > 0 ? parts : [now()], derived),
});
