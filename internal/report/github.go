package report

import (
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/resilvet/resilvet/analyzers/rule"
	"github.com/resilvet/resilvet/internal/config"
	"github.com/resilvet/resilvet/internal/driver"
)

// These are the escapes that the runner of GitHub Actions undoes.
var (
	commandData     = strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A")
	commandProperty = strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A", ":", "%3A", ",", "%2C")
)

// GitHub writes a workflow command of GitHub Actions for each finding that is not
// suppressed and for each problem. Paths start at the root of the repository.
func GitHub(w io.Writer, dir string, outcome *driver.Report) error {
	root, files := config.Repository(dir), sources{}
	var text strings.Builder
	annotate := func(at, end driver.Position, title string, lines ...string) {
		text.WriteString("::error ")
		if at.Line > 0 {
			fmt.Fprintf(&text, "file=%s,line=%d,", commandProperty.Replace(filepath.ToSlash(relative(root, at.File))), at.Line)
			// GitHub shows an annotation below its last line, so a long finding
			// marks only its first.
			if fmt.Fprintf(&text, "col=%d,", files.column(at)); end.Line == at.Line {
				fmt.Fprintf(&text, "endColumn=%d,", files.column(end))
			}
		}
		fmt.Fprintf(&text, "title=%s::%s\n", commandProperty.Replace(title), commandData.Replace(strings.Join(lines, "\n")))
	}
	for _, f := range outcome.Active() {
		// The log shows the message alone, so the message names the place too.
		lines := []string{Printable(f.Message), "at " + place(root, f.Position)}
		for i, step := range f.Chain {
			lines = append(lines, fmt.Sprintf("%d. %s (%s)", i+1, Printable(step.Message), stepPlace(root, step)))
		}
		lines = append(lines, (&rule.Rule{Name: f.Rule}).URL())
		annotate(f.Position, f.End, "resilvet "+f.Rule, lines...)
	}
	for _, problem := range outcome.Problems {
		annotate(problem.Position, driver.Position{}, "resilvet could not analyse this code", Printable(problem.Message))
	}
	_, err := io.WriteString(w, text.String())
	return err
}
