package rule

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/token"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/internal/config"
	"github.com/resilvet/resilvet/internal/fix/edit"
	"github.com/resilvet/resilvet/passes/directive"
	"github.com/resilvet/resilvet/passes/model"
	"github.com/resilvet/resilvet/passes/sketch"
	"github.com/resilvet/resilvet/passes/summary"
)

// A Pass gives the rules the model of one package, and gathers their findings.
type Pass struct {
	*model.Package
	Config   *config.Config
	Analysis *analysis.Pass
	Program  *summary.Program
	// Known lists every rule, and Enabled those that run.
	Known, Enabled []*Rule
	// Edits keeps the fixes from overlapping.
	Edits edit.Ledger

	rule     *Rule
	nodes    map[*sketch.Func][]ast.Node
	findings []found
	used     map[usedIgnore]bool
	// placed holds where each rule has reported, and named and remote the causes that it has.
	placed        map[placement]bool
	named, remote map[naming]bool
}

type placement struct {
	rule string
	pos  token.Pos
}

type naming struct {
	rule  string
	cause Cause
}

type found struct {
	Finding
	yields []string
	cause  Cause
	fix    func() *Fix
}

type usedIgnore struct {
	*directive.Directive
	rule string
}

// A Cause identifies what is at fault, so that only one of two rules that name it speaks.
type Cause [2]model.Site

// A Fault is what a rule reports.
type Fault struct {
	// At is where to report. If that is in another package, the finding stands
	// on this package's call that leads there.
	At *model.Place
	// Evidence lists what else the fault rests on. Unless this package supplies
	// some of it, the fault is another package's to report.
	Evidence []*model.Place
	// Call, if set, gives the chain of evidence and the far end.
	Call  *model.Call
	Cause Cause
	// Remote, if set, identifies the code whose mending would cure the fault. If the
	// fault lies in another package, this one reports that once, however it is reached.
	Remote Cause
	// Once says that it does so even if the fault stands in this package.
	Once bool
	// Fix is called for a finding that is kept, with the syntax that it stands on.
	Fix func(ast.Node) *Fix
}

// With returns the fault with a fix.
func (f Fault) With(fix func(ast.Node) *Fix) Fault {
	f.Fix = fix
	return f
}

// Resting returns the fault with more evidence.
func (f Fault) Resting(on ...*model.Place) Fault {
	f.Evidence = slices.Concat(f.Evidence, on)
	return f
}

// Run applies the enabled rules and returns their findings, sorted by position.
func (p *Pass) Run() []Finding {
	p.nodes, p.used = map[*sketch.Func][]ast.Node{}, map[usedIgnore]bool{}
	p.placed, p.named, p.remote = map[placement]bool{}, map[naming]bool{}, map[naming]bool{}
	for _, fn := range p.Program.Funcs {
		p.nodes[fn.Func] = fn.Nodes
	}
	for _, p.rule = range p.Enabled {
		p.rule.Check(p)
	}
	var findings []Finding
	for _, f := range p.findings {
		if !p.outranked(f.yields, f.cause) {
			// Of two fixes that overlap, that of the earlier rule is kept.
			if f.fix != nil {
				f.Fix = f.fix()
			}
			findings = append(findings, f.Finding)
		}
	}
	slices.SortStableFunc(findings, func(a, b Finding) int {
		return cmp.Or(p.comparePos(a.Pos, b.Pos), strings.Compare(a.Rule, b.Rule))
	})
	return findings
}

// comparePos orders by file name, since drivers parse files in any order.
func (p *Pass) comparePos(a, b token.Pos) int {
	return cmp.Or(strings.Compare(p.Analysis.Fset.File(a).Name(), p.Analysis.Fset.File(b).Name()), cmp.Compare(a, b))
}

func (p *Pass) outranked(by []string, cause Cause) bool {
	return slices.ContainsFunc(by, func(rule string) bool { return p.named[naming{rule, cause}] })
}

// Report reports a fault, once for each place.
func (p *Pass) Report(fault Fault, format string, args ...any) {
	if fault.At == nil || !p.supplies(fault) {
		return
	}
	at := p.Nearest(fault.At)
	for _, place := range fault.Evidence {
		if at == nil && place != nil {
			at = p.Nearest(place)
		}
	}
	if at == nil || !p.Config.Tests && p.restsOnTests(at, fault) {
		return
	}
	node := p.Node(at)
	f := found{Finding{Rule: p.rule.Name, Pos: summary.Focus(node), End: end(node), Func: at.Func.Name()}, p.rule.Yields, fault.Cause, nil}
	if p.named[naming{f.Rule, f.cause}] = true; p.placed[placement{f.Rule, f.Pos}] {
		return
	}
	places := append(slices.Clone(fault.Evidence), fault.At)
	if f.Subject = fault.At.Func.Symbol; fault.Call != nil {
		f.Subject, f.Chain = cmp.Or(fault.Call.Sent.Instr().Name, fault.Call.Sent.Func.Symbol), p.chain(fault.Call)
		places = append(places, fault.Call.At.Chain()[min(at.Depth, fault.Call.At.Depth):]...)
	}
	f.Subject, _, _ = strings.Cut(f.Subject, "$")
	f.Message = oneLine(fmt.Sprintf(format, args...))
	// An ignore at one caller does not speak for the next.
	if f.Ignored = p.ignored(f.Pos, places); f.Ignored == "" && p.isRepeat(fault) {
		return
	}
	p.placed[placement{f.Rule, f.Pos}] = true
	if f.Ignored == "" && fault.Fix != nil {
		f.fix = func() *Fix { return fault.Fix(node) }
	}
	p.findings = append(p.findings, f)
}

// isRepeat reports whether the running rule has reported a remote fault before, and notes that it has now.
func (p *Pass) isRepeat(fault Fault) bool {
	key := naming{p.rule.Name, fault.Remote}
	reported := p.remote[key]
	p.remote[key] = fault.Remote != Cause{}
	return reported && (fault.Once || !p.Owns(fault.At))
}

// ReportComment reports a fault in a comment.
func (p *Pass) ReportComment(comment *ast.Comment, format string, args ...any) {
	if file := p.File(comment.Pos()); !ast.IsGenerated(file) {
		f := Finding{Rule: p.rule.Name, Pos: comment.Pos(), End: comment.End(), Subject: oneLine(comment.Text), Message: oneLine(fmt.Sprintf(format, args...))}
		p.findings = append(p.findings, found{Finding: f})
	}
}

// oneLine keeps the user's own strings from breaking a message.
func oneLine(s string) string { return strings.Join(strings.Fields(s), " ") }

// end returns the end of a node, or of the header of a loop.
func end(node ast.Node) token.Pos {
	switch node := node.(type) {
	case *ast.ForStmt:
		return node.Body.Lbrace
	case *ast.RangeStmt:
		return node.Body.Lbrace
	case *ast.LabeledStmt:
		return node.Colon
	}
	return node.End()
}

// ignored returns the reason of a directive that suppresses a finding, where it stands or at its origin.
func (p *Pass) ignored(pos token.Pos, evidence []*model.Place) (reason string) {
	positions := []token.Pos{pos}
	for _, place := range evidence {
		switch {
		case place == nil || !place.Ignores(p.rule.Name):
		case p.Node(place) != nil:
			positions = append(positions, p.Node(place).Pos(), summary.Focus(p.Node(place)))
		default:
			reason = "ignored in " + place.Func.Symbol
		}
	}
	for _, d := range p.Program.Directives {
		if slices.Contains(d.Rules, p.rule.Name) && slices.ContainsFunc(positions, d.Suppresses) {
			p.used[usedIgnore{d, p.rule.Name}], reason = true, d.Reason
		}
	}
	return reason
}

// Used reports whether an ignore has suppressed a finding of a rule.
func (p *Pass) Used(d *directive.Directive, rule string) bool { return p.used[usedIgnore{d, rule}] }

// Node returns the syntax of a place in this package, or nil.
func (p *Pass) Node(at *model.Place) ast.Node {
	if at == nil || p.nodes[at.Func] == nil {
		return nil
	}
	return p.nodes[at.Func][at.Index]
}

// File returns the file that holds a position, or nil.
func (p *Pass) File(pos token.Pos) *ast.File {
	for _, file := range p.Analysis.Files {
		if file.FileStart <= pos && pos <= file.FileEnd {
			return file
		}
	}
	return nil
}

// chain returns the steps from a call's outermost policy to its effect.
func (p *Pass) chain(c *model.Call) []Step {
	var steps []Step
	add := func(at *model.Place, message string) {
		step := Step{Package: at.Func.Package, Func: at.Func.Name(), Message: message}
		if node := p.Node(at); node != nil {
			step.Pos = summary.Focus(node)
		}
		steps = append(steps, step)
	}
	for _, l := range c.Stack {
		if l.Repeat != nil {
			add(Origin(l.Policy), Name(l.Policy)+" makes "+Attempts(l.Repeat.Attempts))
		} else if l.Limit == nil || !l.Limit.Default {
			add(Origin(l.Policy), Name(l.Policy)+" applies here")
		}
	}
	add(c.Sent, oneLine(strings.TrimSuffix(c.Effect, ",")+" is sent here"))
	return steps
}

// EachRetry calls f for every chosen retry of every effect.
func (p *Pass) EachRetry(f func(*model.Call, model.Layer)) {
	for _, c := range p.Calls {
		for _, l := range c.Retries() {
			if c.Seen() && l.Chosen && l.Kind == catalog.Retries {
				f(c, l)
			}
		}
	}
}
