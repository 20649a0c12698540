import { evaluateRule } from '../../src/rules/evaluate-rule.js';

/** Works out a book's rules by name, as the calculator does. */
export const calculatorOf = (book) => (name, inputs) => evaluateRule(book, name, inputs);
