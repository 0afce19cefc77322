/** A rein through its ring, drawn as a check mark. */
const STROKES = 'M8.5 16.5l5 5 6.2-7.6M25.6 11.2a3.4 3.4 0 1 1-6.8 0 3.4 3.4 0 0 1 6.8 0';
const TILE = '#3d3bd4';

export function Logo() {
  return (
    <span className="logo">
      <svg viewBox="0 0 32 32" aria-hidden="true">
        <rect width="32" height="32" rx="8" fill={TILE} />
        <path d={STROKES} fill="none" stroke="#fff" strokeWidth="2.4" strokeLinecap="round" strokeLinejoin="round" />
      </svg>
      Checkrein
    </span>
  );
}

/** The logo as the tab's icon. */
export function iconUrl(tile = TILE): string {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><rect width="32" height="32" rx="8" fill="${tile}"/><path d="${STROKES}" fill="none" stroke="#fff" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"/></svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}
