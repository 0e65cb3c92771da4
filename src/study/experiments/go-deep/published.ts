// Crafty 19.6's rates in per cent, from Tables 1, 2, 4 and 5 of J. R. Steenhuisen, "New Results in
// Deep-Search Behaviour", ICGA Journal 28 (2005). Each list starts at its rate's first depth.
import type { Rate } from './rates';

interface Curve {
  name: string;
  rates: Partial<Record<Rate, number[]>>;
}

const ECO: Curve = {
  name: 'Steenhuisen: ECO',
  rates: {
    bestChange: [
      35.84, 34.97, 32.78, 31.33, 29.76, 27.15, 25.66, 23.29, 22.61, 20.29, 19.24, 17.76, 16.3,
      14.72, 13.11, 11.79, 11.74,
    ],
    freshBest: [
      100.0, 80.31, 61.46, 57.55, 48.52, 46.33, 42.08, 38.1, 32.12, 33.46, 30.18, 31.22, 27.25,
      26.27, 27.97, 26.68, 29.46,
    ],
    back2: [
      19.69, 29.11, 30.45, 30.65, 32.87, 31.82, 33.88, 35.42, 34.88, 32.77, 32.92, 33.12, 32.68,
      31.16, 30.22, 26.27,
    ],
    back3: [
      9.42, 6.52, 9.42, 7.96, 9.81, 9.51, 9.74, 9.04, 9.33, 8.49, 10.37, 10.6, 10.39, 12.31, 9.38,
    ],
  },
};

const MIXED: Curve = {
  name: 'Steenhuisen: 343',
  rates: {
    bestChange: [
      40.52, 38.48, 28.57, 30.7, 29.91, 26.69, 28.15, 20.23, 19.06, 17.89, 16.47, 12.94, 13.02,
      12.72, 12.2, 10.45, 11.14, 9.06, 7.34,
    ],
    freshBest: [
      100.0, 76.52, 62.24, 59.05, 52.94, 49.45, 41.67, 49.28, 38.46, 42.62, 17.86, 29.55, 40.91,
      32.56, 29.27, 31.43, 29.73, 48.15, 21.05,
    ],
    back2: [
      23.48, 28.57, 22.86, 30.39, 34.07, 33.33, 26.09, 26.15, 22.95, 33.93, 27.27, 18.18, 20.93,
      19.51, 20.0, 16.22, 14.81, 31.58,
    ],
    back3: [
      9.18, 8.57, 6.86, 5.49, 10.42, 5.8, 12.31, 8.2, 14.29, 9.09, 0.0, 9.3, 14.63, 5.71, 13.51,
      11.11, 5.26,
    ],
  },
};

const TACTICS: Curve[] = [
  {
    name: 'Steenhuisen: WAC',
    rates: {
      bestChange: [
        50.0, 38.8, 24.8, 19.92, 11.16, 9.3, 6.9, 2.96, 3.09, 0.52, 1.6, 3.19, 1.07, 1.62, 0.0,
        1.18, 1.29, 1.4, 0.0,
      ],
    },
  },
  {
    name: 'Steenhuisen: BWTC',
    rates: {
      bestChange: [
        59.7, 27.19, 10.45, 16.33, 11.98, 7.48, 6.86, 3.48, 3.45, 1.72, 2.82, 1.43, 2.27, 0.0, 0.0,
        0.0, 9.09, 0.0, 0.0,
      ],
    },
  },
];

const MATES: Curve[] = [
  [18.22, 8.77],
  [49.73, 16.04, 4.45, 14.55],
  [40.07, 32.79, 11.29, 13.97, 8.78, 5.19],
  [36.59, 40.68, 20.23, 18.49, 15.82, 6.81, 5.11, 3.89],
  [36.85, 31.24, 20.67, 21.67, 17.73, 14.29, 11.08, 5.82, 3.46, 1.46],
  [28.83, 29.05, 18.69, 25.68, 12.84, 12.1, 14.93, 10.5, 7.63, 3.44, 2.29, 2.31],
].map((bestChange, i) => ({ name: `Steenhuisen: #${i + 2}`, rates: { bestChange } }));

export const PUBLISHED = {
  none: { name: 'No published curve', curves: [] },
  eco: { name: 'Steenhuisen: ECO openings', curves: [ECO] },
  mixed: { name: 'Steenhuisen: 343 of all phases', curves: [MIXED] },
  sets: { name: 'Steenhuisen: his four sets', curves: [ECO, MIXED, ...TACTICS] },
  mates: { name: 'Steenhuisen: mates in 2 to 7', curves: MATES },
} satisfies Record<string, { name: string; curves: Curve[] }>;

export type Published = keyof typeof PUBLISHED;
export const PUBLISHED_IDS = Object.keys(PUBLISHED) as Published[];
