// The command line with `start` alone, so that a launch waits for no other command's code.
import { runProgram } from './program.ts';
import { addStart } from './start.ts';

void runProgram([addStart]);
