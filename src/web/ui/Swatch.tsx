/** `colour` names a CSS custom property. */
export function Swatch({ colour, opacity = 1 }: { colour: string; opacity?: number }) {
  return <span className="swatch" style={{ background: `var(${colour})`, opacity }} aria-hidden />;
}
