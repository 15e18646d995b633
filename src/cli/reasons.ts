/** The causes of the command line's own errors. */
import { COMMON_REASONS, printable, quote, refusalsOf } from '../engines/common/index.ts';

export const CLI_REASONS = {
  no_such_command: ({ parent, name }: { parent: string; name: string }) =>
    `${parent} has no command ${quote(name)}`,
  pattern_given_twice: () => 'it is given twice',
  no_number_given: () => 'no number was given',
  no_computer_player: () => 'there is no computer in a game between two people',
  empty_grid_file: () => 'it is empty; an empty grid is written _______',
  no_affix_rules: () => 'it has no SFX or PFX rule; to read the stems alone, move it away',

  // Files. `cause` is what the system or the JSON parser said.
  file_failed: ({ cause }: { code?: string; cause: string }) => cause,
  file_not_json: ({ cause }: { cause: string }) => `expected JSON: ${printable(cause)}`,
  file_not_plain: () => 'it is not a plain file',
  file_exists: () => 'it exists, and would be replaced; name another file',
  file_of_other_kind: ({ wanted }: { wanted: string }) =>
    `it exists, and is not ${wanted}; name another file, or add \`force\` to replace it`,
  default_list_unreadable: () =>
    'it is damaged, or from a later release; choose your default list again with tilewright use',
  output_is_input: () => 'it would replace the list itself; name another --output',

  // Running a server
  port_in_use: ({ port }: { port: number }) => `${port} is in use; choose another with --port`,
  cannot_serve: ({ cause }: { cause: string }) => printable(cause),

  // Calling a server
  not_a_url: ({ server }: { server: string }) =>
    `${quote(server)} is not a URL such as https://HOST`,
  secret_not_set: () => 'set this environment variable to the secret',
  id_not_in_path: () => 'it cannot be empty, and needs more than dots',
  export_is_csv: () => 'an export is CSV; for JSON, page through the board with show',
  server_not_answering: ({ server, cause }: { server: string; cause: string }) =>
    printable(`${server} gave no answer of Tilewright's: ${cause}`),
};

export const refusal = refusalsOf({ ...COMMON_REASONS, ...CLI_REASONS });
