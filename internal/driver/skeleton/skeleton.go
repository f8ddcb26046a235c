// Package skeleton reduces Go source to its declarations before it is parsed.
//
// Most of the bytes of a dependency are comments, function bodies and tables,
// none of which changes a type. Passing over them here is far cheaper than
// parsing them.
package skeleton

import (
	"bytes"
	"slices"
	"strconv"
)

// Strip returns src without comments, and with nothing between the braces of
// function bodies and composite literals. Every line keeps its number, and
// every declaration its type. Source that does not parse gives source that
// may or may not.
func Strip(src []byte) []byte {
	out := make([]byte, 0, len(src)/4)
	// An array's length in [...]T{a, b} comes from its elements. Counted is
	// the depth at which such a literal is awaited, and dots its place in out.
	depth, counted, dots := 0, -1, 0
	for i := 0; i < len(src); {
		start := i
		for i < len(src) && !special[src[i]] {
			i++
		}
		out = append(out, src[start:i]...)
		if i == len(src) {
			break
		}
		start, i = i, skipToken(src, i)
		switch token := src[start:i]; {
		case token[0] == '/' && len(token) > 1:
			out = blank(out, token)
		case token[0] == ']' && endsWith(out, "..."):
			counted, dots = depth, bytes.LastIndex(out, []byte("..."))
			out = append(out, ']')
		case token[0] == '}':
			depth--
			out = append(out, '}')
		case token[0] != '{':
			out = append(out, token...)
		case opensType(out):
			depth++
			out = append(out, '{')
		case counted == depth:
			counted, i = -1, skipBraces(src, i)
			if n, ok := length(src[start+1 : i]); ok {
				out = slices.Replace(out, dots, dots+len("..."), strconv.AppendInt(nil, n, 10)...)
				out = append(blank(append(out, '{'), src[start:i]), '}')
			} else {
				out = append(out, src[start:i]...)
			}
		default:
			i = skipBraces(src, i)
			out = append(blank(append(out, '{'), src[start:i]), '}')
		}
	}
	return out
}

// special marks the bytes that may start a comment or a literal, or that nest.
var special = [256]bool{'/': true, '"': true, '\'': true, '`': true, '{': true, '}': true, ']': true}

// skipToken returns the end of the comment, literal or single byte at src[i].
func skipToken(src []byte, i int) int {
	rest := src[i+1:]
	switch c := src[i]; {
	case c == '"' || c == '\'':
		for i++; i < len(src) && src[i] != c && src[i] != '\n'; i++ {
			if src[i] == '\\' {
				i++
			}
		}
		return min(i+1, len(src))
	case c == '`':
		if n := bytes.IndexByte(rest, '`'); n >= 0 {
			return i + n + 2
		}
	case c == '/' && bytes.HasPrefix(rest, []byte("/")):
		if n := bytes.IndexByte(rest, '\n'); n >= 0 {
			return i + n + 1
		}
	case c == '/' && bytes.HasPrefix(rest, []byte("*")):
		if n := bytes.Index(rest[1:], []byte("*/")); n >= 0 {
			return i + n + 4
		}
	default:
		return i + 1
	}
	return len(src)
}

// skipBraces returns the end of the brace that closes the one before src[i].
func skipBraces(src []byte, i int) int {
	for depth := 1; depth > 0 && i < len(src); {
		switch c := src[i]; {
		case !special[c]:
			i++
			continue
		case c == '{':
			depth++
		case c == '}':
			depth--
		}
		i = skipToken(src, i)
	}
	return i
}

// blank appends a space and the line breaks of text.
func blank(out, text []byte) []byte {
	out = append(out, ' ')
	for range bytes.Count(text, []byte("\n")) {
		out = append(out, '\n')
	}
	return out
}

const space = " \t\r\n"

func endsWith(text []byte, suffix string) bool {
	return bytes.HasSuffix(bytes.TrimRight(text, space), []byte(suffix))
}

// opensType reports whether a brace after text starts fields or methods.
func opensType(text []byte) bool {
	return endsWithWord(text, "struct") || endsWithWord(text, "interface")
}

func endsWithWord(text []byte, word string) bool {
	before, ok := bytes.CutSuffix(bytes.TrimRight(text, space), []byte(word))
	return ok && (len(before) == 0 || !InName(before[len(before)-1]))
}

// InName reports whether a byte may be part of an identifier.
func InName(c byte) bool {
	return 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' || '0' <= c && c <= '9' || c == '_' || c >= 0x80
}
