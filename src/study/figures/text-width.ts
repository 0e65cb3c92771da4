/** Roughly, and never less than Inter takes: so that a layout needs no page to measure on. */
export function textWidth(text: string, fontSize: number): number {
  let ems = 0;
  for (const sign of text) {
    if (/[ ,.:;'’!|[\]()iljtfr]/.test(sign)) ems += 0.38;
    else if (/[MWm∞@%…]|[^ -\u2e7f]/u.test(sign)) ems += 1.02;
    else ems += /[A-Z]/.test(sign) ? 0.76 : 0.66;
  }
  return Math.ceil(ems * fontSize);
}
