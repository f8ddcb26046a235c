package driver

import (
	"cmp"
	"go/ast"
	"go/token"
	"path/filepath"
	"strings"
)

// nolints holds the lines that //nolint comments silence.
type nolints []nolint

type nolint struct {
	file     string // a base name
	from, to int
	reason   string
}

// nolintRanges reads //nolint comments as golangci-lint does. One covers its
// own group of comments and, if it stands right above a piece of syntax in the
// same column, all of that.
func nolintRanges(fset *token.FileSet, files []*ast.File) nolints {
	type corner struct{ line, column int }
	var ranges nolints
	for _, file := range files {
		above := map[corner]int{}
		for _, group := range file.Comments {
			for _, comment := range group.List {
				if reason, ok := parseNolint(comment.Text); ok {
					from, to := fset.PositionFor(group.Pos(), false), fset.PositionFor(group.End(), false)
					above[corner{to.Line + 1, from.Column}] = len(ranges)
					ranges = append(ranges, nolint{filepath.Base(from.Filename), from.Line, to.Line, reason})
				}
			}
		}
		if len(above) == 0 {
			continue
		}
		for node := range ast.Preorder(file) {
			start := fset.PositionFor(node.Pos(), false)
			if i, ok := above[corner{start.Line, start.Column}]; ok {
				ranges[i].to = max(ranges[i].to, fset.PositionFor(node.End(), false).Line)
			}
		}
	}
	return ranges
}

// parseNolint reports whether a comment silences resilvet, and gives its reason.
func parseNolint(comment string) (string, bool) {
	rest, ok := strings.CutPrefix(strings.TrimLeft(comment, "/ "), "nolint")
	if !ok {
		return "", false
	}
	list, reason, _ := strings.Cut(rest, "//")
	reason = cmp.Or(strings.TrimSpace(reason), "nolint")
	list, named := strings.CutPrefix(list, ":")
	if !named {
		return reason, rest == "" || rest[0] == ' '
	}
	for name := range strings.SplitSeq(list, ",") {
		if name = strings.ToLower(strings.TrimSpace(name)); name == "resilvet" || name == "all" {
			return reason, true
		}
	}
	return "", false
}

// reason returns why a position is silenced, or "" if it is not.
func (n nolints) reason(at Position) string {
	for _, r := range n {
		if r.file == at.File && r.from <= at.Line && at.Line <= r.to {
			return r.reason
		}
	}
	return ""
}
