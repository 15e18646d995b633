export function calibrate() {}
