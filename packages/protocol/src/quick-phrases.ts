/** One tap says each. Among strangers they are all that a guest can say. */
export const QUICK_PHRASES = [
  'Howdy!',
  'Nice hand!',
  'Thanks, partner',
  'Sorry!',
  'Be right back',
  'Good game',
  'One more?',
];
