// Not Intl.NumberFormat, whose first use holds up the page for some 20 ms.

/** 1,234,567 */
export function formatScore(score: number): string {
  return String(score).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** In four characters: 950, 1.2K, 48K. */
export function formatBriefly(points: number): string {
  if (points < 999.5) return points.toFixed(0);
  return `${(points / 1000).toFixed(points < 9950 ? 1 : 0)}K`;
}
