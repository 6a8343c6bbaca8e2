import type { Answer } from '../ipc/requests.ts';
import type { StickRequest } from '../ipc/stick.ts';
import type { ExportOptions } from './requests.ts';

type Exporter = (request: StickRequest) => Promise<Answer>;

/** Loads the zips, the spreadsheets and the printable page at their first use, so that they slow no start. */
export function exportOnDemand(options: ExportOptions): Exporter {
  let loading: Promise<Exporter> | undefined;
  return async (request) => {
    loading ??= import('./requests.ts').then(({ createExporter }) => createExporter(options));
    return (await loading)(request);
  };
}
