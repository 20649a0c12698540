import { aftermath } from '../../../src/rules/aftermath/rulebook.js';
import { stage } from '../../support/staged.js';

/** A staged battle in which everyone can attack on the first phase. */
export const poised = ({ options = {}, ...words }) =>
  stage(aftermath, { ...words, options: { 'attacks-in-hand': true, ...options } });
