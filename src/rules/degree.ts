/** The four degrees of success that Aftermath! and GURPS both have. */
export type Degree = 'critical-success' | 'success' | 'failure' | 'critical-failure';

export function isSuccess(degree: Degree): boolean {
  return degree === 'success' || degree === 'critical-success';
}
