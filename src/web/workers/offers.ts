// The local engines that the page's server offers.
import { create } from 'zustand';
import { localEngine, type OtherEngine } from '../../study/jobs/engines';
import type { Offer } from '../../study/uci/offer';

export const HOW_TO_OFFER = 'npx plyscope serve --engine PROGRAM';

export const useOffers = create<{ offers: Offer[] }>(() => ({ offers: [] }));

/** There are none on any other host than `plyscope serve`. */
export async function fetchOffers(): Promise<Offer[]> {
  if (!/^(localhost|127\.0\.0\.1)$/.test(location.hostname)) return [];
  const answer: unknown = await fetch('engines')
    .then((response) => response.json())
    .catch(() => null);
  const offers = Array.isArray(answer) ? (answer as Offer[]) : [];
  if (JSON.stringify(offers) !== JSON.stringify(useOffers.getState().offers))
    useOffers.setState({ offers });
  return offers;
}

/** For a menu, which must hold the `chosen` one even if that is not offered. */
export function useOtherEngines(chosen?: OtherEngine): OtherEngine[] {
  const offered = useOffers(({ offers }) => offers).map(({ name }) => localEngine(name));
  return [...new Set<OtherEngine>(['stockfish', ...offered, chosen ?? 'stockfish'])];
}
