import type { ComponentType } from 'react';

export type SetupScreenName = never;

export const SETUP_SCREENS: Record<SetupScreenName, ComponentType> = {};

/** The set-up rows of the operator's menu. */
export const SETUP_ENTRIES: readonly { label: string; screen: SetupScreenName }[] = [];
