// How the tokens of PGN are written, by programs and in print.

export type TokenKind =
  | 'tag'
  | 'comment'
  | 'unclosed-comment'
  | 'open'
  | 'close'
  /** Print divides two variations within one pair of brackets by a semicolon. */
  | 'next-variation'
  | 'number'
  | 'result'
  | 'glyph'
  | 'null-move'
  /** A move, or anything unknown. */
  | 'word'
  | 'end';

const { raw } = String;
const sticky = (...choices: string[]): RegExp => new RegExp(choices.join('|'), 'uy');

const DASH = raw`[-\u2010-\u2015\u2212]`;
const ENDS = raw`(?![\p{L}\p{N}])`;

const TAG_NAME = raw`\[[ \t]*([\p{L}\d][\p{L}\w+#=:.-]{0,99}(?: \p{L}{1,20})?)[ \t]*`;
const TAG = sticky(raw`${TAG_NAME}"((?:[^"\\\n]|\\.){0,9999})"[ \t]*\]`);
const TAG_WITH_QUOTES = sticky(raw`${TAG_NAME}["“”„](.{0,9999}?)["“”][ \t]*\]`);
const WRAPPED_TAG = sticky(raw`${TAG_NAME}"([^"\n\]]{0,999}\n[^"\n\[]{0,999})"\]`);

/** Each captures a name and a value. */
export const SOUND_TAGS = [TAG, TAG_WITH_QUOTES, WRAPPED_TAG];
/** These count only at the start of a line. */
export const DAMAGED_TAGS = [
  /\[([A-Za-z]{2,99})[ \t]+["']?([^\]\n]{0,9999}?)["']?(?:\]|$)/my,
  /([A-Z][A-Za-z]{1,30}) "([^"\n]{0,999})"\]/y,
];

/** A line with a tag or a board, or move 1 under a blank line. */
export const NEXT_RECORD = /\n[ \t]*\[[A-Za-z]+ +"|\n(?:\w{1,8}\/){7}|\n\n1\. ?[a-hN]/;

/** Any other semicolon starts a comment, even one that ends in a smiley. */
export const NEXT_VARIATION = /;(?= ?\d{1,3}\.[^()[\]\n]{0,500}(?<!:-?|;)[)\]])/y;

const LINK = raw`(?:${DASH}|[x×:])`;
const SQUARE = '[a-h][1-8]';
const TIGHT_MOVE = raw`[\p{L}♔-♟]{0,2}[a-h]?[1-8]?${LINK}?${SQUARE}`;
const SPACED_MOVE = raw`(?:(?<![a-h][1-8])[KQRBN♔-♟] |[KQRBN♔-♟]?(?:[a-h][1-8]?)?(?<=\S) ${LINK} )${SQUARE}`;
const PROMOTION = raw`(?<=[18])(?:[=/]?[\p{Lu}qrbn♔-♟]|\([QRBN]\)| ?= ?[QRBN])`;
const EN_PASSANT = raw` ?e\.? ?p\.?`;
const CASTLES = raw`[O0o](?: ?${DASH} ?[O0o]){1,2}`;
/** The next move's number or the mark of a novelty may be glued on. */
const MOVE_ENDS = raw`(?:${ENDS}|(?=[1-9]\d{0,5}\.|N${ENDS}))`;
const MOVE = raw`(?:${SPACED_MOVE}|${TIGHT_MOVE})(?:${PROMOTION})?(?:${EN_PASSANT})?`;

const HALF = raw`(?:1/2|½|0[.,]5)`;
const TO = raw` ?(?:${DASH}|:) ?`;

const NUMERIC_GLYPH = raw`\$\d{1,4}`;
const MOVE_MARK = '[!?‼⁇⁈⁉]+';
const SYMBOLS = raw`[+#†‡=±∓⩲⩱∞□○→↑⇆⇄⨀⊙⊕∆△⌓⟳≤≥~/:]+${DASH}?|${DASH}{1,2}/?\+|[<>]=`;
const IN_BRACKETS = raw`\((?:=|D|[Dd]iagram)\)`;
const MARK_IN_WORDS = raw`(?:N|TN|RR|e\.?p\.?|ch|check|(?:check|stale)?mate|(?:White |Black )?[Rr]esign(?:s|ed))(?![\p{L}\p{N}-])`;

/** The first that matches decides. The first two are short cuts for nearly all tokens. */
export const PATTERNS: [TokenKind, RegExp][] = [
  ['word', /[KQRBN]?[a-h]?x?[a-h][1-8](?=[ \n][\d{(KQRBNa-dfgh])/y],
  ['number', /[1-9]\d{0,5}\.+/y],
  ['word', sticky(raw`(?:${MOVE}|${CASTLES})${MOVE_ENDS}`)],
  ['result', sticky(raw`(?:1${TO}0|0${TO}1|${HALF}${TO}${HALF}|1/2|½)${ENDS}`, raw`\*`)],
  ['null-move', sticky(raw`(?:--|Z0|0000|@@@@)(?![\p{L}\p{N}+-])`)],
  ['number', sticky(raw`\d{1,6}(?:[.…]+|${ENDS})`, '[.…]+')],
  ['glyph', sticky(NUMERIC_GLYPH, IN_BRACKETS, MOVE_MARK, SYMBOLS, MARK_IN_WORDS)],
  ['open', /\(|\[(?= ?\d{1,3}\.)/y],
  ['close', /[)\]]/y],
  ['word', /[^\s,(){};\]]{1,100}|\S/uy],
];
