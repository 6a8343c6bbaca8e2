import type { Listing } from '../kit/listing.ts';
import { words } from './words.ts';

export const SUMO: Listing = { id: 'sumo', title: 'Sumo', tagline: words('tagline'), colour: 'coral' };
