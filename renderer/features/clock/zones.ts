import type { Text } from '../../../apps/kit/text.ts';
import { words } from './words.ts';

const REGIONS = [
  'Africa',
  'America',
  'Antarctica',
  'Arctic',
  'Asia',
  'Atlantic',
  'Australia',
  'Europe',
  'Indian',
  'Pacific',
  'Etc',
] as const;

export const regionOf = (zone: string): string => zone.split('/')[0] ?? '';

/** `America/Argentina/Buenos_Aires` is Buenos Aires. */
export const cityOf = (zone: string): string => zone.replace(/.*\//, '').replaceAll('_', ' ');

export function regionName(region: string): Text {
  const known = REGIONS.find((each) => each === region);
  return known ? words(`region.${known}`) : region;
}

export function zonesIn(region: string, zones: readonly string[]): string[] {
  return zones
    .filter((zone) => regionOf(zone) === region)
    .sort((a, b) => cityOf(a).localeCompare(cityOf(b), 'en'));
}

/** Nothing for a zone that is newer than the browser. */
export function timeIn(timeZone: string, now: Date): string {
  try {
    return now.toLocaleTimeString('en-GB', { timeZone, timeStyle: 'short' });
  } catch {
    return '';
  }
}
