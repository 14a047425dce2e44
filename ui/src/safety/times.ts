/** Times come as `2027-01-04 17:05:09`. */
export const toMinute = (at: string) => at.slice(0, -3);
