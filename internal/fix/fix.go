// Package fix holds the cures that rules attach to their findings: one file for
// each kind, and the spellings of libraries in tables.
//
// A cure checks its preconditions on the typed syntax, and does nothing unless
// all are proven.
package fix

import (
	"go/ast"

	"github.com/resilvet/resilvet/analyzers/rule"
	"github.com/resilvet/resilvet/internal/fix/edit"
	"github.com/resilvet/resilvet/passes/model"
)

// A Cure edits a file and says what it did. It returns the zero Label if it does not apply.
type Cure func(*Editor) Label

// A Label describes a fix.
type Label struct {
	title  string
	choice bool
}

// mends labels a fix that has one right answer, and chooses one that decides something for the user.
func mends(title string) Label   { return Label{title, false} }
func chooses(title string) Label { return Label{title, true} }

var withheld Label

// An Editor edits the file of one finding.
type Editor struct {
	*edit.Editor
	pass *rule.Pass
	// at is the syntax that the finding stands on.
	at ast.Node
}

// First returns, for [rule.Fault], the first of the cures that applies.
func First(p *rule.Pass, cures ...Cure) func(ast.Node) *rule.Fix {
	return func(at ast.Node) *rule.Fix {
		for _, cure := range cures {
			if e, fix := try(p, at, cure); fix != nil {
				if e.Commit() == nil {
					return nil
				}
				return fix
			}
		}
		return nil
	}
}

// Alternative returns a cure as a fix that is only ever applied alone, or nil.
func Alternative(p *rule.Pass, at ast.Node, cure Cure) *rule.Fix {
	_, fix := try(p, at, cure)
	return fix
}

func try(p *rule.Pass, at ast.Node, cure Cure) (*Editor, *rule.Fix) {
	e := &Editor{p.Edits.Open(p.Analysis, p.File(at.Pos())), p, at}
	if e.Editor == nil {
		return nil, nil
	}
	label := cure(e)
	if label == withheld {
		return nil, nil
	}
	fix := &rule.Fix{Title: label.title, Edits: e.Edits(), Choice: label.choice, NeedsRuntime: e.NeedsRuntime}
	if fix.Edits == nil {
		return nil, nil
	}
	if fix.NeedsRuntime {
		fix.Title += ", with resilvet's runtime"
	}
	return e, fix
}

// node returns the syntax of a place, if it is in this file.
func (e *Editor) node(at *model.Place) ast.Node {
	if n := e.pass.Node(at); e.Holds(n) {
		return n
	}
	return nil
}

// call returns the call at a place, if it is in this file.
func (e *Editor) call(at *model.Place) *ast.CallExpr {
	call, _ := e.node(at).(*ast.CallExpr)
	return call
}

// resil returns the name of the runtime's main package.
func (e *Editor) resil(near ast.Node) string {
	return e.Import(near.Pos(), resilPackage)
}
