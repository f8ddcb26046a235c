package report

import (
	"encoding/json"
	"fmt"
	"io"
	"net/url"
	"path/filepath"
	"slices"
	"strings"

	"github.com/owenrumney/go-sarif/v3/pkg/report/v210/sarif"

	"github.com/resilvet/resilvet/analyzers/rule"
	"github.com/resilvet/resilvet/internal/baseline"
	"github.com/resilvet/resilvet/internal/config"
	"github.com/resilvet/resilvet/internal/driver"
	"github.com/resilvet/resilvet/internal/gate"
)

// SARIF describes the tool that a SARIF log comes from.
type SARIF struct {
	Version string
	Rules   []*rule.Rule
}

// Write writes a SARIF 2.1.0 log, with the findings that comments suppress marked
// as such. Paths start at the root of the repository, and nothing in the log
// depends on the time or the machine.
func (s SARIF) Write(w io.Writer, dir string, outcome *driver.Report) error {
	tool := sarif.NewToolComponent().WithName("resilvet").WithVersion(s.Version).
		WithInformationURI("https://github.com/resilvet/resilvet")
	for _, r := range s.Rules {
		tool.AddRule(sarifRule(r))
	}
	run := sarif.NewRun().WithTool(sarif.NewTool().WithDriver(tool)).WithColumnKind("utf16CodeUnits")

	places := sarifPlaces{config.Repository(dir), sources{}}
	seen := map[baseline.Fingerprint]int{}
	for _, f := range outcome.Findings {
		fingerprint := gate.Fingerprint(f)
		seen[fingerprint]++
		run.Results = append(run.Results, places.result(f).
			WithRuleIndex(slices.IndexFunc(s.Rules, func(r *rule.Rule) bool { return r.Name == f.Rule })).
			WithPartialFingerprints(map[string]string{"resilvet/v1": fmt.Sprintf("%s:%d", fingerprint.Hash(), seen[fingerprint])}))
	}

	// Code that could not be analysed must not read as clean.
	invocation := sarif.NewInvocation().WithExecutionSuccessful(len(outcome.Problems) == 0)
	for _, problem := range outcome.Problems {
		note := sarif.NewNotification().WithLevel("error").WithMessage(sarifMessage(problem.Message))
		if problem.Line > 0 {
			note.AddLocation(places.location(problem.Position, problem.Position))
		}
		invocation.AddToolExecutionNotification(note)
	}

	log := sarif.NewReport()
	log.AddRun(run.AddInvocation(invocation))
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(log)
}

func sarifRule(r *rule.Rule) *sarif.ReportingDescriptor {
	text := func(s string) *sarif.MultiformatMessageString {
		return sarif.NewMultiformatMessageString().WithText(s)
	}
	return sarif.NewReportingDescriptor().WithID(r.Name).WithHelpURI(r.URL()).
		WithShortDescription(text(r.Summary)).WithFullDescription(text(r.Summary)).
		WithHelp(text(r.Doc).WithMarkdown(r.Doc)).
		WithDefaultConfiguration(sarif.NewReportingConfiguration().WithEnabled(!r.Advice).WithLevel("error"))
}

// sarifMessage keeps text from being read as SARIF's placeholders, "{0}", or its
// links, "[text](target)".
func sarifMessage(text string) *sarif.Message {
	text = strings.NewReplacer("{", "{{", "}", "}}").Replace(text)
	if strings.Contains(text, "](") {
		text = strings.NewReplacer(`\`, `\\`, "[", `\[`, "]", `\]`).Replace(text)
	}
	return sarif.NewMessage().WithText(text)
}

// sarifPlaces turns what has positions into SARIF.
type sarifPlaces struct {
	root  string
	files sources
}

func (p sarifPlaces) result(f driver.Finding) *sarif.Result {
	result := sarif.NewResult().WithRuleID(f.Rule).WithLevel("error").WithMessage(sarifMessage(f.Message)).
		AddLocation(p.location(f.Position, f.End).AddLogicalLocation(sarifSymbol(f.Package, f.Func)))
	if f.Ignored != "" {
		// The low level is for readers that know no suppressions.
		result.WithLevel("note").AddSuppression(sarif.NewSuppression().WithKind("inSource").WithJustification(f.Ignored))
	}

	flow := sarif.NewThreadFlow()
	for i, step := range f.Chain {
		at := sarif.NewLocation()
		// A step outside the repository has only its symbol: its path is the machine's.
		if under(p.root, step.File) {
			at = p.location(step.Position, step.Position)
			result.AddRelatedLocation(p.location(step.Position, step.Position).WithID(i + 1).WithMessage(sarifMessage(step.Message)))
		}
		at.WithMessage(sarifMessage(step.Message)).AddLogicalLocation(sarifSymbol(step.Package, step.Func))
		flow.AddLocation(sarif.NewThreadFlowLocation().WithLocation(at))
	}
	if len(f.Chain) > 0 {
		result.AddCodeFlow(sarif.NewCodeFlow().AddThreadFlow(flow))
	}

	// A suggestion that is accepted in review cannot add the runtime to go.mod.
	if f.Fix != nil && !f.Fix.NeedsRuntime && len(f.Fix.Edits) > 0 {
		change := sarif.NewArtifactChange().WithArtifactLocation(p.artifact(f.File))
		for _, edit := range f.Fix.Edits {
			change.AddReplacement(sarif.NewReplacement().
				WithDeletedRegion(p.region(p.files.at(f.File, edit.Start), p.files.at(f.File, edit.End))).
				WithInsertedContent(sarif.NewArtifactContent().WithText(edit.Text)))
		}
		result.AddFixe(sarif.NewFix().WithDescription(sarifMessage(f.Fix.Title)).AddArtifactChange(change))
	}
	return result
}

func sarifSymbol(pkg, name string) *sarif.LogicalLocation {
	return sarif.NewLogicalLocation().WithFullyQualifiedName(symbol(pkg, name))
}

func (p sarifPlaces) location(start, end driver.Position) *sarif.Location {
	return sarif.NewLocation().WithPhysicalLocation(
		sarif.NewPhysicalLocation().WithArtifactLocation(p.artifact(start.File)).WithRegion(p.region(start, end)))
}

func (p sarifPlaces) artifact(file string) *sarif.ArtifactLocation {
	uri := url.URL{Path: filepath.ToSlash(relative(p.root, file))}
	return sarif.NewArtifactLocation().WithURI(uri.String()).WithURIBaseID("%SRCROOT%")
}

func (p sarifPlaces) region(start, end driver.Position) *sarif.Region {
	return sarif.NewRegion().WithStartLine(start.Line).WithStartColumn(p.files.column(start)).
		WithEndLine(end.Line).WithEndColumn(p.files.column(end))
}
