export const THEME_CATEGORIES = ['classic', 'premium', 'special', 'seasonal'] as const;

export const PIP_MODES = ['theme', 'black', 'colored'] as const;

export type PipMode = (typeof PIP_MODES)[number];

/** How a theme looks is in the web app's styles, under its id. */
export interface Theme {
  readonly id: string;
  readonly name: string;
  readonly description: string;
  readonly price: number;
  readonly category: (typeof THEME_CATEGORIES)[number];
  readonly isLimited?: boolean;
}

export const CLASSIC_THEME: Theme = {
  id: 'classic',
  name: 'Classic',
  description: 'Ivory tiles on green felt.',
  price: 0,
  category: 'classic',
};

export const THEMES: readonly Theme[] = [
  CLASSIC_THEME,
  {
    id: 'mahogany',
    name: 'Mahogany Wood',
    description: 'Polished wood with maple pips, on club-room teal.',
    price: 150,
    category: 'premium',
  },
  {
    id: 'marble',
    name: 'Marble Elegance',
    description: 'Veined white stone and gold, on black marble.',
    price: 200,
    category: 'premium',
  },
  {
    id: 'neon',
    name: 'Neon Nights',
    description: 'Black glass that glows like a dance-hall sign.',
    price: 300,
    category: 'special',
  },
  {
    id: 'texas-pride',
    name: 'Texas Pride',
    description: 'Red, white and blue, under a lone star.',
    price: 250,
    category: 'special',
  },
  {
    id: 'aggie-pride',
    name: 'Aggie Pride',
    description: 'Maroon and white, for the game after the game.',
    price: 250,
    category: 'special',
  },
];

/** The specification asks that these two ids mean Classic. */
const LEGACY_IDS = ['classic-colored', 'classic-plain'];

export function findTheme(typedId: string): Theme | undefined {
  const id = typedId.trim().toLowerCase();
  return LEGACY_IDS.includes(id) ? CLASSIC_THEME : THEMES.find((theme) => theme.id === id);
}
