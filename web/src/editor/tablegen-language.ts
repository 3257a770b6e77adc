// Colours only: what the text means is the core's business.
import { StreamLanguage, type StringStream } from "@codemirror/language";

const keywords =
  /^(assert|class|defm?|defset|deftype|defvar|dump|else|field|foreach|if|in|include|let|multiclass|then)$/;
const typeNames = /^(bits?|code|dag|int|list|string)$/;

interface State {
  /** Block comments nest. */
  commentDepth: number;
  inCode: boolean;
}

function blockComment(stream: StringStream, state: State): string {
  while (state.commentDepth > 0 && !stream.eol()) {
    if (stream.match("/*")) state.commentDepth++;
    else if (stream.match("*/")) state.commentDepth--;
    else stream.next();
  }
  return "comment";
}

function codeBlock(stream: StringStream, state: State): string {
  state.inCode = !stream.match(/^.*?\}\]/);
  if (state.inCode) stream.skipToEnd();
  return "string";
}

function token(stream: StringStream, state: State): string | null {
  if (state.commentDepth > 0) return blockComment(stream, state);
  if (state.inCode || stream.match("[{")) return codeBlock(stream, state);
  if (stream.sol() && stream.match(/^\s*#(define|ifdef|ifndef|else|endif)\b/)) return "meta";
  if (stream.eatSpace()) return null;
  if (stream.match(/^\/\/.*/)) return "comment";
  if (stream.match("/*")) {
    state.commentDepth = 1;
    return blockComment(stream, state);
  }
  if (stream.match(/^"(\\.|[^"\\])*"?/)) return "string";
  if (stream.match(/^\$\w+/)) return "variableName.special";
  if (stream.match(/^![a-z]\w*/)) return "meta";
  if (stream.match(/^(0x[\da-fA-F]+|0b[01]+|-?\d+|true|false)\b/)) return "number";
  if (stream.match(/^\w+/)) {
    if (keywords.test(stream.current())) return "keyword";
    return typeNames.test(stream.current()) ? "typeName" : null;
  }
  stream.next();
  return null;
}

export const tablegen = StreamLanguage.define<State>({
  name: "tablegen",
  startState: () => ({ commentDepth: 0, inCode: false }),
  token,
  languageData: { commentTokens: { line: "//", block: { open: "/*", close: "*/" } } },
});
