import type { Command } from 'commander';
import { formatFinding, type Finding } from './doctor/finding.ts';
import { type Folders, foldersOf } from './options.ts';
import { stopSignal } from './start.ts';

async function selfTest(folders: Folders): Promise<Finding[]> {
  const { runSelfTest } = await import('../shells/self-test.ts');
  const steps = await runSelfTest('report', {
    ...folders,
    serialPorts: [],
    port: 0,
    windowed: false,
    stop: stopSignal(),
    log: (line) => console.error(line),
  });
  return steps.map(({ step, ok, detail }) => ({ name: step, level: ok ? 'ok' : 'fail', text: detail }));
}

async function doctor({ report }: { report?: boolean }, command: Command): Promise<void> {
  const folders = foldersOf(command);
  const { describeComputer, examine } = await import('./doctor/examine.ts');
  const findings: Finding[] = [];
  const show = (more: Finding[]): void => {
    findings.push(...more);
    console.log(more.map(formatFinding).join('\n'));
  };

  console.log(`Tiltbox ${command.parent?.version()} on ${describeComputer()}\n`);
  show(await examine(folders));
  if (report) {
    console.log('\nSelf-test');
    show(await selfTest(folders));
  }
  const failed = new Set(findings.filter(({ level }) => level === 'fail').map(({ name }) => name));
  if (failed.size > 0) throw new Error(`these checks failed: ${[...failed].join(', ')}`);
}

export function addDoctor(program: Command): void {
  program
    .command('doctor')
    .description(
      'check the display, mode, GPU, sound, clock, shell, groups, config, GPIO, I2C, ports and data folder',
    )
    .option(
      '--report',
      'also open the kiosk and measure its GPU status, frame times, input latency and AI speed',
    )
    .action(doctor);
}
