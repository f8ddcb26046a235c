package driver

import (
	"cmp"

	"github.com/resilvet/resilvet/analyzers/rule"
)

// A Report is the outcome of a run. Its lists are sorted by position, and hold
// nothing from excluded paths.
type Report struct {
	// Findings includes those that are Ignored.
	Findings []Finding
	Retries  []Retry
	Calls    []Call
	// Limited lists the functions, as "import/path.Func", whose analysis
	// reached a limit of the model.
	Limited []string

	// Problems says why code could not be analysed. With any, a run is not clean.
	Problems []Problem
	// Skipped lists the packages that were asked for and not analysed.
	Skipped []string
	// Packages lists those that were analysed, and Modules gives the folders of
	// their modules by path.
	Packages []string
	Modules  map[string]string
	// Hidden counts the findings that a gate has removed as old.
	Hidden int

	// Matched counts the packages asked for, and Checked those packages,
	// dependencies too, that had to be read from source.
	Matched, Checked int
}

// Active returns the findings that no comment suppresses.
func (r *Report) Active() []Finding {
	var active []Finding
	for _, finding := range r.Findings {
		if finding.Ignored == "" {
			active = append(active, finding)
		}
	}
	return active
}

// A Position is a place in a file, whatever //line comments say. Line and
// Column count from 1, Offset from 0, and the last two count bytes.
type Position struct {
	// File is absolute. It is empty if the place is unknown.
	File                 string
	Line, Column, Offset int
}

func (p Position) compare(q Position) int {
	return cmp.Or(cmp.Compare(p.File, q.File), cmp.Compare(p.Line, q.Line), cmp.Compare(p.Column, q.Column))
}

// A Finding is a [rule.Finding] with its positions resolved.
type Finding struct {
	Position
	End           Position
	Rule, Message string
	// Package, Func and Subject, with Rule, identify the fault across moved lines.
	Package, Func, Subject string
	Chain                  []Step
	Fix                    *Fix
	// Ignored is the reason given by the comment that suppresses the finding.
	Ignored string
}

// A Step is one link in a chain of evidence. One in another package is placed
// at the declaration that holds it, with a line but no offset.
type Step struct {
	Position
	Package, Func, Message string
}

// A Fix is a [rule.Fix] with its positions resolved.
type Fix struct {
	Title string
	// Edits apply to the file of the finding.
	Edits                []Edit
	Choice, NeedsRuntime bool
	Alternative          *Fix
}

// An Edit replaces the bytes from Start up to End.
type Edit struct {
	Start, End int
	Text       string
}

// A Retry is a [rule.Retry] with its position resolved.
type Retry struct {
	Position
	Package, Func, Form string
	Attempts            int
}

// A Call is a [rule.Call] with its positions resolved.
type Call struct {
	Position
	End                            Position
	Package, Func                  string
	Effect, Repeat, Deadline, Time string
	Stack                          []rule.Policy
	Attempts                       int
	Unresolved                     bool
}

// A Problem is one reason why code could not be analysed, with its remedy. Its
// position may be a folder with no line, or nothing.
type Problem struct {
	Position
	Message string
}
