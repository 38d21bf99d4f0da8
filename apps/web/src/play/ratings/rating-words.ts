/** A provisional rating is followed by a question mark. */
export const ratingInWords = ({ rating, provisional }: { rating: number; provisional: boolean }): string =>
  `${rating}${provisional ? '?' : ''}`;
