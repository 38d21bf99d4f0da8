export const KEPT_FRESH = { staleTime: 0, gcTime: 0, refetchInterval: 5000, refetchOnWindowFocus: true };
