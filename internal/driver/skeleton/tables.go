package skeleton

import (
	"go/scanner"
	"go/token"
	"slices"
	"strconv"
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

// length returns the length of the array that a literal's elements make, unless
// one of them has a key that is not a number.
func length(elements []byte) (int64, bool) {
	var s scanner.Scanner
	s.Init(token.NewFileSet().AddFile("", -1, len(elements)), elements, nil, 0)
	var (
		index, longest int64
		depth, tokens  int // tokens counts those of the present element
		last           string
	)
	for {
		switch _, tok, literal := s.Scan(); {
		case depth == 0 && (tok == token.COMMA || tok == token.RBRACE):
			if tokens > 0 {
				index++
			}
			if longest, tokens = max(longest, index), 0; tok == token.RBRACE {
				return longest, true
			}
			continue
		case depth == 0 && tok == token.COLON:
			var err error
			if index, err = strconv.ParseInt(last, 0, 64); err != nil || tokens != 1 {
				return 0, false
			}
		case tok == token.EOF:
			return 0, false
		case tok == token.LBRACE || tok == token.LPAREN || tok == token.LBRACK:
			depth++
		case tok == token.RBRACE || tok == token.RPAREN || tok == token.RBRACK:
			depth--
		default:
			last = literal
		}
		tokens++
	}
}

// plainEnd returns the place of the brace that closes the one before src[i], if
// the only names before it are keys, the types of literals and the predeclared
// values.
func plainEnd(src []byte, i int) (end int, plain bool) {
	for depth := 1; i < len(src); {
		switch c := src[i]; {
		case InName(c):
			start := i
			for i < len(src) && InName(src[i]) {
				i++
			}
			switch name := src[start:i]; {
			case '0' <= c && c <= '9', string(name) == "true", string(name) == "false", string(name) == "nil":
			case i == len(src) || src[i] != ':' && src[i] != '{' || token.IsKeyword(string(name)):
				return 0, false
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
