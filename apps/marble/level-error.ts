import PROBLEMS from './problems.en.json' with { type: 'json' };

export type Problem = keyof typeof PROBLEMS;

/** Why a level cannot be read. The message is English; the page translates `problem` instead. */
export class LevelError extends Error {
  readonly line: number;
  readonly problem: Problem;
  readonly detail: string;

  constructor(line: number, problem: Problem, detail: string | number = '') {
    super(`line ${line}: ${PROBLEMS[problem].replace('{{detail}}', () => String(detail))}`);
    this.line = line;
    this.problem = problem;
    this.detail = String(detail);
  }
}
