// Package directive reads //resilvet: comments.
package directive

import (
	"go/ast"
	"go/token"
	"slices"
	"strings"
)

// The verbs that may follow the prefix.
const (
	Ignore        = "ignore"
	Idempotent    = "idempotent"
	NonIdempotent = "nonidempotent"
)

const prefix = "resilvet:"

// A Directive is one //resilvet: comment, well formed or not.
type Directive struct {
	Comment *ast.Comment
	Verb    string
	// Spaced says that a space stands before the prefix, so that the comment has no effect.
	Spaced bool
	// Rules and Reason belong to an ignore, which covers the code in [From, To).
	Rules    []string
	Reason   string
	From, To token.Pos
	// Func is the function or interface method that a declaration stands on,
	// and Key the parameter or field that it names.
	Func *ast.Ident
	Key  string
}

// Suppresses reports whether d is a well-formed ignore that covers pos.
func (d *Directive) Suppresses(pos token.Pos) bool {
	return d.Verb == Ignore && !d.Spaced && d.Reason != "" && d.From <= pos && pos < d.To
}

// Parse returns the directives of a file.
func Parse(fset *token.FileSet, file *ast.File) []*Directive {
	var all []*Directive
	for _, group := range file.Comments {
		for _, comment := range group.List {
			d := parse(comment)
			if d == nil {
				continue
			}
			if d.Verb == Ignore {
				d.From, d.To = extent(fset.File(file.FileStart), file, group, comment)
			} else {
				d.Func = documented(file, group)
			}
			all = append(all, d)
		}
	}
	return all
}

func parse(comment *ast.Comment) *Directive {
	text := comment.Text[len("//"):]
	rest, ok := strings.CutPrefix(strings.TrimLeft(text, " \t"), prefix)
	if !ok || comment.Text[1] != '/' {
		return nil
	}
	rest, _, _ = strings.Cut(rest, " // ") // a further comment is no reason
	d := &Directive{Comment: comment, Spaced: !strings.HasPrefix(text, prefix)}
	words := strings.Fields(rest)
	if len(words) > 0 {
		d.Verb = words[0]
	}
	if d.Spaced && !slices.Contains([]string{Ignore, Idempotent, NonIdempotent}, d.Verb) {
		return nil // prose that starts with the tool's name
	}
	switch {
	case len(words) < 2:
	case d.Verb == Ignore:
		end := 2
		for end < len(words) && strings.HasSuffix(words[end-1], ",") { // "a, b"
			end++
		}
		d.Rules, d.Reason = strings.Split(strings.Join(words[1:end], ""), ","), strings.Join(words[end:], " ")
	default:
		d.Key = words[1]
	}
	return d
}

// extent returns the code that an ignore covers: the statement or declaration
// that starts on its line or, if it stands alone, on the line after its group.
func extent(tf *token.File, file *ast.File, group *ast.CommentGroup, comment *ast.Comment) (from, to token.Pos) {
	line := func(pos token.Pos) int { return tf.PositionFor(pos, false).Line }
	from, to = tf.LineStart(line(comment.Pos())), comment.Pos()
	if !hasCode(file, from, to) {
		next := line(group.End()) + 1
		if next > tf.LineCount() {
			return to, to
		}
		from, to = tf.LineStart(next), file.FileEnd
		if next < tf.LineCount() {
			to = tf.LineStart(next + 1)
		}
	}
	lineEnd := to
	for node := range ast.Preorder(file) {
		switch node.(type) {
		case *ast.File, *ast.CommentGroup, *ast.Comment:
		default:
			if from <= node.Pos() && node.Pos() < lineEnd {
				to = max(to, node.End())
			}
		}
	}
	if from <= file.Package && file.Package < lineEnd {
		to = file.FileEnd
	}
	return from, to
}

func hasCode(file *ast.File, from, to token.Pos) bool {
	for node := range ast.Preorder(file) {
		switch node.(type) {
		case *ast.CommentGroup, *ast.Comment:
		default:
			if from <= node.Pos() && node.Pos() < to || from < node.End() && node.End() <= to {
				return true
			}
		}
	}
	return false
}

// documented returns the name of the function or interface method that group documents.
func documented(file *ast.File, group *ast.CommentGroup) *ast.Ident {
	for node := range ast.Preorder(file) {
		switch node := node.(type) {
		case *ast.FuncDecl:
			if node.Doc == group {
				return node.Name
			}
		case *ast.InterfaceType:
			for _, method := range node.Methods.List {
				if len(method.Names) == 1 && (method.Doc == group || method.Comment == group) {
					return method.Names[0]
				}
			}
		}
	}
	return nil
}
