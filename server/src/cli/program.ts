import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';

import { DATE_ORDERS, DECIMAL_MARKS } from '../features/import/contract';
import { causeOf } from '../platform/database/database';
import { compare } from './compare';
import { Interrupted, withHostApp } from './host-app';
import { syncLibraries } from './sync-libraries';
import * as tasks from './tasks';
import type { Context, Outcome } from './tasks';
import { takeTerminal } from './terminal';

const EXIT = { found: 1, unable: 2, interrupted: 130 };
/** Time for webhooks that are on their way. After it, a timer that the app left behind holds nothing up. */
const LINGER_MS = 3_000;

function milliseconds(seconds: string): number {
  if (!(Number(seconds) > 0)) throw new InvalidArgumentError('Give a number of seconds, such as 60.');
  return Number(seconds) * 1_000;
}

function wholeNumber(text: string): number {
  if (!/^\d{1,9}$/.test(text)) throw new InvalidArgumentError('Give a whole number, such as 25.');
  return Number(text);
}

async function perform(
  json: boolean | undefined,
  task: (context: Context) => Promise<Outcome>,
): Promise<void> {
  const terminal = takeTerminal(process);
  try {
    terminal.progress('Loading Strapi');
    const outcome = await withHostApp(process.cwd(), (app) => task({ ...app, terminal }));
    terminal.print(json ? JSON.stringify(outcome.data, null, 2) : outcome.lines.join('\n'));
    process.exitCode = outcome.isUnable ? EXIT.unable : outcome.isFailure ? EXIT.found : 0;
  } catch (error) {
    if (json) terminal.print(JSON.stringify({ error: causeOf(error) }, null, 2));
    terminal.complain(causeOf(error));
    process.exitCode = error instanceof Interrupted ? EXIT.interrupted : EXIT.unable;
  }
  await terminal.flushed();
  setTimeout(() => process.exit(), LINGER_MS).unref();
}

function createProgram(): Command {
  const program = new Command('strapi-video-sitemap')
    .description('Checks, rebuilds and fills the video sitemap. Run it in the folder of your Strapi app.')
    .showHelpAfterError('Add --help to see how the command is used.')
    .addHelpText(
      'afterAll',
      '\nExit status: 0 on success, 1 if --strict finds an error, a video fails to import or sync, or too many are lost, 2 if the command cannot run.',
    )
    .exitOverride();
  const run = (task: (context: Context) => Promise<Outcome>): Promise<void> =>
    perform(program.opts().json, task);
  const timeout = new Option('--timeout <seconds>', 'give up waiting for the build').argParser(milliseconds);

  program
    .command('status')
    .description('show what is listed, and the errors that leave videos out')
    .option('--strict', 'build what is waiting, then fail if an error leaves a video out')
    .addOption(timeout)
    .action((options) => run((context) => tasks.status(context, options)));
  program
    .command('rebuild')
    .description('read every video again, and wait until the result is served')
    .option('--repack', 'refill the files from the first, though pages then change their file')
    .addOption(timeout)
    .action((options) => run((context) => tasks.rebuild(context, options)));
  program
    .command('import')
    .description('import a video sitemap, a feed, CSV, TSV, .xlsx or JSON')
    .argument('<file>')
    .option('--publish', 'publish the videos, which are otherwise drafts')
    .option('--republish', 'publish the changes to published videos, and unpublish private ones')
    .option('--dry-run', 'report what would happen, and store nothing')
    .option('--locale <code>', 'the locale of videos that name none')
    .option('--encoding <name>', 'such as windows-1252 or utf-16le (default: utf-8)')
    .addOption(new Option('--date-order <order>', 'how to read 03/04/2026').choices([...DATE_ORDERS]))
    .addOption(new Option('--decimal-mark <mark>', 'how to read 1,208').choices([...DECIMAL_MARKS]))
    .action((file, options) => run((context) => tasks.importFile(context, file, options)));
  program
    .command('export')
    .description('write the videos to a CSV file that imports back')
    .argument('[file]', 'the file to write', 'videos.csv')
    .option('--locale <code>', 'only this locale')
    .action((file, options) => run((context) => tasks.exportFile(context, file, options)));
  program
    .command('sync')
    .description('update the videos from one channel or feed, or from all of them')
    .argument('[name]')
    .option('--dry-run', 'report what would happen, and store nothing')
    .option(
      '--allow-withdrawals <count>',
      'withdraw up to so many missing videos, though they are over a fifth',
      wholeNumber,
    )
    .action((name, options) => run((context) => syncLibraries(context, name, options)));
  program
    .command('compare')
    .description('name the videos of an earlier sitemap or index that are no longer served')
    .argument('<file-or-url>')
    .option('--max-lost <count>', 'fail if more videos than this are lost or moved', wholeNumber, 0)
    .addOption(timeout)
    .action((earlier, options) => run((context) => compare(context, earlier, options)));
  // The program reads it wherever it stands, and each command's help names it.
  for (const command of [program, ...program.commands]) command.option('--json', 'print the result as JSON');
  return program;
}

/** The `strapi-video-sitemap` command. */
export async function runCommand(argv: string[]): Promise<void> {
  try {
    await createProgram().parseAsync(argv);
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    process.exitCode = error.exitCode === 0 ? 0 : EXIT.unable;
  }
}
