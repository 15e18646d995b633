/** What the commands of `tilewright leaderboard` share. */
import { fitsInPath, pathSegment } from '../../library/path-segment.ts';
import { refusal } from '../reasons.ts';
import { OPERATOR, serverCommand } from '../server.ts';

export const APP = 'TILEWRIGHT_KEY';

/** For a route that takes either. The operator's secret opens every board, so it comes first. */
export const operatorOrApp = () => (process.env[OPERATOR]?.trim() ? OPERATOR : APP);

export function pathOf(...parts: string[]): string {
  if (!parts.every(fitsInPath)) throw refusal('id', 'id_not_in_path');
  return ['leaderboards', ...parts].map(pathSegment).join('/');
}

/** The query of those parameters that are given, with its `?`. */
export function queryOf(parameters: Record<string, string | number | undefined>): string {
  const given = Object.entries(parameters).filter(([, value]) => value !== undefined);
  return `?${new URLSearchParams(given.map(([name, value]) => [name, `${value}`]))}`;
}

export const command = (name: string, summary: string, example: string) =>
  serverCommand(name, summary, `leaderboard ${example}`);

/** A command about one board. */
export const boardCommand = (name: string, summary: string, example: string) =>
  command(name, summary, example).argument('<id>', 'the board');

/** A comma is refused, as 1,500 may mean one and a half. */
export const isNumber = (text: string) => /^[-+]?(\d+(\.\d*)?|\.\d+)$/.test(text.trim());
