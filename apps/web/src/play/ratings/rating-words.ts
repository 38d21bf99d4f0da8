/** A question mark says that it is provisional. */
export const ratingInWords = ({ rating, provisional }: { rating: number; provisional: boolean }): string =>
  `${rating}${provisional ? '?' : ''}`;
