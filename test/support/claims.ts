/*
 * Checks the `[words]{expression}` claims of a lesson.
 *
 * An expression is either a sum, whose value the words must state, or comparisons joined by `and`,
 * which must hold. Its terms are numbers, 'quoted text' and facts such as `a.leaves` or
 * `b.score(4)`. Every number and chess move in the words must appear in the expression.
 */
import { CLAIM } from '../../src/study/learn/lessons/lesson';

const NUMBER_WORDS = {
  ...Object.fromEntries(
    'two three four five six seven eight nine ten eleven twelve'
      .split(' ')
      .map((word, i) => [word, i + 2]),
  ),
  twice: 2,
  twenty: 20,
  hundred: 100,
  thousand: 1000,
  million: 1_000_000,
};
const MOVE = /(?:[KQRBN][a-h]?[1-8]?x?|[a-h]x)?[a-h][1-8](?:=[QRBN])?[+#]?|O-O(?:-O)?/;
const NUMBER = /[+\-−]?\d+(?:,\d{3})*(?:\.\d+)?/;
const FIGURE = new RegExp(
  `(?<!\\w)(?:${MOVE.source}|${NUMBER.source}|${Object.keys(NUMBER_WORDS).join('|')})(?!\\w)`,
  'g',
);
/** Years, and names that hold a number. */
const CREDIT = /(?<=[a-zé],? )(?:18|19|20)\d\d\b|Fine’s position 70|Connect Four/g;
const TOKEN = /[a-d]\.\w+(?:\([^()]*\))?|'[^']*'|\d+(?:\.\d+)?|[<>!]=|\w+|\S/g;

/** A number if the text is one, however it is written. */
export function termOf(text) {
  if (Object.hasOwn(NUMBER_WORDS, text)) return NUMBER_WORDS[text];
  const isNumber = NUMBER.exec(text)?.[0] === text;
  return isNumber ? Number(text.replace('−', '-').replaceAll(',', '')) : text;
}

function figuresOf(text) {
  const lowered = text.replace(/\b[A-Z][a-z]{2,}\b/g, (word) => word.toLowerCase());
  return (lowered.match(FIGURE) ?? []).map(termOf);
}

const ofNumbers = (operate) => (a, b) => {
  if (typeof a !== 'number' || typeof b !== 'number') throw new Error(`${a} or ${b} is no number`);
  return operate(a, b);
};

const ofTruths = (a, b) => {
  if (typeof a !== 'boolean' || typeof b !== 'boolean') throw new Error('“and” joins comparisons');
  return a && b;
};

/** Loosest first. */
const OPERATORS = [
  { and: ofTruths },
  {
    '=': (a, b) => a === b,
    '!=': (a, b) => a !== b,
    '<': ofNumbers((a, b) => a < b),
    '>': ofNumbers((a, b) => a > b),
    '<=': ofNumbers((a, b) => a <= b),
    has: (list, item) => list.split(' ').includes(item),
  },
  { '+': ofNumbers((a, b) => a + b), '-': ofNumbers((a, b) => a - b) },
  { '*': ofNumbers((a, b) => a * b), '/': ofNumbers((a, b) => a / b) },
];

/** `searches` has the facts of `a`, `b` and so on, each a function of the text in its brackets. */
function evaluate(expression, searches) {
  const tokens = expression.match(TOKEN) ?? [];
  const facts = [];
  const term = (token = 'the end') => {
    if (/^\d/.test(token)) return Number(token);
    if (token.startsWith("'")) return termOf(token.slice(1, -1));
    const [, letter = '', name, argument] = /^([a-d])\.(\w+)(?:\((.*)\))?$/.exec(token) ?? [];
    const fact = searches[letter.charCodeAt(0) - 97]?.[name]?.(argument);
    if (fact === undefined) throw new Error(`${token} means nothing here`);
    facts.push(`${token} is ${fact}`);
    return termOf(String(fact));
  };
  const level = (index) => {
    if (index === OPERATORS.length) return term(tokens.shift());
    let value = level(index + 1);
    while (Object.hasOwn(OPERATORS[index], tokens[0]))
      value = OPERATORS[index][tokens.shift()](value, level(index + 1));
    return value;
  };
  const value = level(0);
  if (tokens.length > 0) throw new Error(`${tokens[0]} is out of place`);
  return { value, facts };
}

function holds(words, expression, value) {
  if (value === false) return false;
  const figures = figuresOf(words);
  if (value !== true)
    return figures.length > 0 ? figures.every((own) => own === value) : words === value;
  const checked = figuresOf(expression);
  return figures.every((figure) => checked.includes(figure));
}

/** Each claim that fails, with the facts that it was checked against. */
export function falseClaims(text, searches) {
  return [...text.matchAll(CLAIM)].flatMap(([claim, words, expression]) => {
    const { value, facts } = evaluate(expression, searches);
    if (facts.length === 0) return [`${claim} says nothing of a search`];
    return holds(words, expression, value) ? [] : [`${claim}, but ${facts.join(', ')}`];
  });
}

/** The numbers and chess moves that stand outside any claim. */
export const unclaimed = (text) => figuresOf(text.replace(CLAIM, '…').replace(CREDIT, '…'));
