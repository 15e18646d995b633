/**
 * Some runs name their machine with a count of cores, as in "AMD EPYC, 2 cores, linux". A case runs
 * on one core and pinning changes the count, so it does not tell machines apart.
 */
export const withoutCores = (machine: string) => machine.replace(/, \d+ cores,/, ',');
