packages:
  - packages/*
  - apps/*
  - tooling/*

# Packages must suit the oldest Node that we support. Held to the running one, they would refuse each new release.
engineStrict: true
nodeVersion: 20.19.0
saveExact: true

# Later releases need Node 22.
overrides:
  light-my-request: 6.6.0

ignoredBuiltDependencies:
  - esbuild

# Versions that several packages share. The root and the engine are also installed by npm,
# which has no catalogs, so they state theirs plainly.
catalog:
  "@tanstack/react-query": 5.109.0
  "@trpc/client": 11.25.2
  "@trpc/react-query": 11.25.2
  "@trpc/server": 11.25.2
  oauth2-mock-server: 8.2.3
  postgres: 4.4.0
  tsup: 8.5.1
  zod: 4.6.7
