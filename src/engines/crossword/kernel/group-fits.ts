/** Tries each match in every span of its group, and lists those that fit somewhere. */
import { askingSpanAt, lengthAt, lookUpOfMatch, MOST_MATCHES, wordOfMatch } from './look-ups';
import { fittingInTable, tableMembers } from './member-table';
import { fitting } from './planes';
import { floor } from './recording';
import { MOST_MEMBERS, NO_SPAN, nextMember } from './span-groups';
import { boundOfSpan, startOf } from './spans';
import { work } from './work';

/** Trying a word in 2 to this many spans is one unit of work. */
const TRIES_A_WORK_BITS = 2;

/** A group gets a table if it has so many members, and so many matches are in line for it. */
const TABLED_MEMBERS = 6;
const TABLED_MATCHES = 16;

/** The fields of a fit. */
const CONTENDERS = 0;
const MATCH = 8;
const SPANS = 12;
const FIT = 16;
const fits = memory.data(FIT * MOST_MATCHES, 16);

/** For the group in hand: each member's first cell, and a bit for each whose bound reaches the floor. */
const starts = memory.data(2 * MOST_MEMBERS, 16);
let contenders: u64 = 0;

/** Takes the matches that were last listed, and returns how many fit. No branch could predict which. */
export function listFits(matches: i32): i32 {
  let count = 0;
  let tries = 0;
  let isTabled = false;
  for (let match = 0, group = NO_SPAN, members = 0; match < matches; match++) {
    const index = lookUpOfMatch(match);
    const length = lengthAt(index);
    if (askingSpanAt(index) !== group) {
      group = askingSpanAt(index);
      members = readGroup(group);
      const later = match + TABLED_MATCHES;
      isTabled =
        members >= TABLED_MEMBERS &&
        later < matches &&
        askingSpanAt(lookUpOfMatch(later)) === group;
      if (isTabled) tableMembers(length, starts, members);
    }
    const fitted = isTabled
      ? inline.always(fittingInTable(wordOfMatch(match), length))
      : inline.always(fitting(wordOfMatch(match), length, starts, members));
    store<u64>(FIT * count, fitted & contenders, fits + CONTENDERS);
    store<i32>(FIT * count, match, fits + MATCH);
    store<i32>(FIT * count, i32(popcnt(fitted)), fits + SPANS);
    count += i32(fitted !== 0);
    tries += members;
  }
  work(tries >> TRIES_A_WORK_BITS);
  return count;
}

export function matchOfFit(fit: i32): i32 {
  return load<i32>(FIT * fit, fits + MATCH);
}

/** In how many spans the word fits. */
export function spansOfFit(fit: i32): i32 {
  return load<i32>(FIT * fit, fits + SPANS);
}

/** A bit for each member of the group, in order, where it fits and might reach the floor. */
export function contendersOfFit(fit: i32): u64 {
  return load<u64>(FIT * fit, fits + CONTENDERS);
}

/** Returns how many members it has. */
function readGroup(group: i32): i32 {
  let members = 0;
  let reaching: u64 = 0;
  for (let span = group; span !== NO_SPAN; span = nextMember(span), members++) {
    store<u16>(2 * members, inline.always(startOf(span)), starts);
    reaching |= u64(inline.always(boundOfSpan(span)) >= floor) << members;
  }
  contenders = reaching;
  return members;
}
