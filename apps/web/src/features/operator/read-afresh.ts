/** The operator's figures are read whenever the page is opened or looked at again, and are never kept. */
export const READ_AFRESH = { staleTime: 0, gcTime: 0, refetchOnWindowFocus: true };
