export interface ShownRating {
  readonly rating: number;
  readonly provisional: boolean;
}

/** A question mark says that it is provisional. */
export const ratingInWords = ({ rating, provisional }: ShownRating): string => `${rating}${provisional ? '?' : ''}`;
