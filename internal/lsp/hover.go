package lsp

import (
	"context"
	"fmt"
	"strings"

	"go.lsp.dev/protocol"

	"github.com/resilvet/resilvet/internal/driver"
	"github.com/resilvet/resilvet/internal/report"
)

// Hover shows what `resilvet map` says of the place, and what a rule that
// reports there is about.
func (s *server) Hover(ctx context.Context, params *protocol.HoverParams) (*protocol.Hover, error) {
	r := s.await(ctx, params.TextDocument.URI)
	if r == nil {
		return nil, nil
	}
	offset := r.lines.offset(params.Position)
	// Only the first line counts: a call may hold a long closure.
	from := func(start int) bool { return start <= offset && r.lines.position(start).Line == params.Position.Line }

	var sections []string
	for _, call := range r.calls {
		if from(call.Offset) && (offset < call.End.Offset || call.End == call.Position) {
			sections = append(sections, describeCall(call))
		}
	}
	for _, retry := range r.retries {
		if from(retry.Offset) {
			sections = append(sections, fmt.Sprintf("**Retry** %s\n\n- Attempts: %s", code(retry.Form), report.Attempts(retry.Attempts)))
		}
	}
	for _, finding := range r.findings {
		if from(finding.Offset) && offset <= finding.End.Offset {
			about := ruleNamed(finding.Rule)
			sections = append(sections, fmt.Sprintf("[%s](%s): %s", about.Name, about.URL(), about.Summary))
		}
	}
	if len(sections) == 0 {
		return nil, nil
	}
	return &protocol.Hover{Contents: &protocol.MarkupContent{Kind: protocol.MarkupKindMarkdown, Value: strings.Join(sections, "\n\n---\n\n")}}, nil
}

func describeCall(call driver.Call) string {
	return fmt.Sprintf("**Outbound call** %s\n\n- To repeat: %s\n- Deadline: %s\n- Attempts at worst: %s\n- Time at worst: %s\n- Stack: %s",
		code(call.Effect), call.Repeat, call.Deadline, report.CallAttempts(call), call.Time, code(report.Stack(call)))
}

// code returns a Markdown code span, in which the user's text stays text.
func code(text string) string {
	fence := "`"
	for strings.Contains(text, fence) {
		fence += "`"
	}
	return fence + " " + strings.Join(strings.Fields(text), " ") + " " + fence
}
