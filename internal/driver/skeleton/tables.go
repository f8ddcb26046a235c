package skeleton

import (
	"bytes"
	"slices"
)

// minTable is the size from which a literal of plain data is a table of a codec
// or the like, and cannot be a list of status codes or of delays.
const minTable = 2048

// DropTables returns src with nothing between the braces of large composite
// literals that hold only numbers and strings. Such tables are a small part of
// most programs' dependencies, and most of the cost of checking them.
func DropTables(src []byte) []byte {
	var out []byte
	copied, counted := 0, false
	// Each open brace is tried once, and that ends at the first name.
	for i := 0; len(src)-i > minTable; {
		if !special[src[i]] {
			i++
			continue
		}
		start := i
		i = skipToken(src, i)
		counted = counted || src[start] == ']' && endsWith(src[:start], "...")
		if src[start] != '{' || opensType(src[:start]) {
			continue
		}
		if end, plain := plainEnd(src, i); plain {
			// The length of [...]T{} would change.
			if end-i >= minTable && !counted {
				out, copied = blank(append(out, src[copied:i]...), src[i:end]), end
			}
			i = end
		}
		counted = false
	}
	if out == nil {
		return src
	}
	return slices.Concat(out, src[copied:])
}

// plainEnd returns the place of the brace that closes the one before src[i], if
// the only names before it are keys and the predeclared values.
func plainEnd(src []byte, i int) (end int, plain bool) {
	for depth := 1; i < len(src); {
		switch c := src[i]; {
		case InName(c):
			start := i
			for i < len(src) && InName(src[i]) {
				i++
			}
			switch string(src[start:i]) {
			case "true", "false", "nil":
			default:
				if (c < '0' || c > '9') && !bytes.HasPrefix(src[i:], []byte(":")) {
					return 0, false
				}
			}
			continue
		case c == '{':
			depth++
		case c == '}':
			if depth--; depth == 0 {
				return i, true
			}
		}
		i = skipToken(src, i)
	}
	return 0, false
}
