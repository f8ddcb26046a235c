package lsp

import (
	"context"
	"time"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"github.com/resilvet/resilvet/analyzers"
	"github.com/resilvet/resilvet/analyzers/rule"
	"github.com/resilvet/resilvet/internal/driver"
)

func (r *result) diagnostic(f driver.Finding) protocol.Diagnostic {
	about := ruleNamed(f.Rule)
	d := protocol.Diagnostic{
		Range:           r.lines.span(f.Offset, r.shownEnd(f)),
		Severity:        protocol.DiagnosticSeverityWarning,
		Source:          protocol.NewOptional("resilvet"),
		Code:            protocol.String(f.Rule),
		CodeDescription: protocol.CodeDescription{Href: uri.URI(about.URL())},
		Message:         protocol.String(f.Message),
	}
	if about.Advice {
		d.Severity = protocol.DiagnosticSeverityInformation
	}
	for _, step := range f.Chain {
		// A step in another file is shown by its line alone, and one with no
		// place at the finding.
		at := protocol.Location{URI: r.uri, Range: d.Range}
		if step.File == f.File && step.Offset > 0 {
			at.Range = r.lines.span(step.Offset, step.Offset)
		} else if step.File != "" {
			start := protocol.Position{Line: uint32(step.Line - 1)}
			at = protocol.Location{URI: uri.File(step.File), Range: protocol.Range{Start: start, End: start}}
		}
		d.RelatedInformation = append(d.RelatedInformation, protocol.DiagnosticRelatedInformation{Location: at, Message: step.Message})
	}
	return d
}

// shownEnd ends a finding with its first line, so that a whole loop is not
// underlined.
func (r *result) shownEnd(f driver.Finding) int {
	line := int(r.lines.position(f.Offset).Line)
	return min(f.End.Offset, r.lines.starts[line]+len(r.lines.content(line)))
}

func ruleNamed(name string) *rule.Rule {
	for _, r := range analyzers.All {
		if r.Name == name {
			return r
		}
	}
	return &rule.Rule{Name: name}
}

// patience bounds the wait of a request. Editors hold back gopls's answer, or a
// save, until every server has replied.
const patience = 3 * time.Second

// await returns what was found in a file as it stands now. It returns nil if the
// file is not open, changes meanwhile, or takes too long. It lets later messages
// be handled, so a handler must call it at most once.
func (s *server) await(ctx context.Context, file uri.URI) *result {
	path, snap := goPath(file), s.current()
	doc := snap.documents[path]
	jsonrpc2.Async(ctx)
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	for ; doc != nil && snap.documents[path] == doc; snap = s.current() {
		if !snap.near(path) {
			snap.hurry()
		}
		select {
		case <-snap.results[path].done:
			if snap.stale.Err() == nil {
				return snap.results[path]
			}
		case <-snap.stale.Done():
		case <-ctx.Done():
			return nil
		}
	}
	return nil
}
