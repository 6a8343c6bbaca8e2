import { eventFolder, eventListFile } from '../../storage/event-files.ts';
import { runningEvent } from '../../storage/event-list.ts';
import { readStored } from '../../storage/stored-file.ts';
import { warn } from '../messages.ts';

const plain = (name: string): string => name.normalize().trim().toLowerCase();

/** Otherwise the everyday boards would look as if the day's scores were lost. */
export async function pointOutEvent(folder: string): Promise<void> {
  const list = (await readStored(eventListFile(folder)).catch(() => undefined))?.data;
  const event = list && runningEvent(list);
  if (event) warn(`these are the everyday boards. Add --event for those of ${JSON.stringify(event.name)}.`);
}

/** The folder that holds the boards of the event with this name, or of the latest event. */
export async function findEventFolder(folder: string, name: string | undefined): Promise<string> {
  const events = (await readStored(eventListFile(folder))).data?.events ?? [];
  if (events.length === 0) throw new Error(`There has been no event in ${folder}.`);
  const event = events.find((each) => name === undefined || plain(each.name) === plain(name));
  if (event) return eventFolder(folder, event.id);
  const known = events.map((each) => JSON.stringify(each.name)).join(', ');
  throw new Error(`There is no event called ${JSON.stringify(name)}; choose from ${known}.`);
}
