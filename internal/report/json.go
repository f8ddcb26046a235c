package report

import (
	"bufio"
	"encoding/json"
	"io"
	"path/filepath"

	"github.com/resilvet/resilvet/analyzers/rule"
	"github.com/resilvet/resilvet/internal/driver"
)

type jsonPlace struct {
	File   string `json:"file,omitempty"`
	Line   int    `json:"line,omitempty"`
	Column int    `json:"column,omitempty"`
}

type jsonFinding struct {
	Rule string `json:"rule"`
	jsonPlace
	EndLine   int        `json:"end_line"`
	EndColumn int        `json:"end_column"`
	Message   string     `json:"message"`
	Package   string     `json:"package"`
	Func      string     `json:"func,omitempty"`
	URL       string     `json:"url"`
	Chain     []jsonStep `json:"chain,omitempty"`
	Fix       *jsonFix   `json:"fix,omitempty"`
}

type jsonStep struct {
	jsonPlace
	Package string `json:"package,omitempty"`
	Func    string `json:"func,omitempty"`
	Message string `json:"message"`
}

type jsonFix struct {
	Title        string     `json:"title"`
	Choice       bool       `json:"choice"`
	NeedsRuntime bool       `json:"needs_runtime"`
	Edits        []jsonEdit `json:"edits"`
}

type jsonEdit struct {
	Start int    `json:"start"`
	End   int    `json:"end"`
	Text  string `json:"text"`
}

// JSON writes each finding that is not suppressed as an object on one line.
func JSON(w io.Writer, dir string, outcome *driver.Report) error {
	var lines []jsonFinding
	for _, f := range outcome.Active() {
		line := jsonFinding{
			Rule: f.Rule, jsonPlace: newJSONPlace(dir, f.Position), EndLine: f.End.Line, EndColumn: f.End.Column,
			Message: f.Message, Package: f.Package, Func: f.Func, URL: (&rule.Rule{Name: f.Rule}).URL(),
		}
		for _, step := range f.Chain {
			line.Chain = append(line.Chain, jsonStep{newJSONPlace(dir, step.Position), step.Package, step.Func, step.Message})
		}
		if f.Fix != nil {
			line.Fix = &jsonFix{Title: f.Fix.Title, Choice: f.Fix.Choice, NeedsRuntime: f.Fix.NeedsRuntime}
			for _, edit := range f.Fix.Edits {
				line.Fix.Edits = append(line.Fix.Edits, jsonEdit(edit))
			}
		}
		lines = append(lines, line)
	}
	return writeLines(w, lines)
}

func newJSONPlace(dir string, at driver.Position) jsonPlace {
	return jsonPlace{filepath.ToSlash(relative(dir, at.File)), at.Line, at.Column}
}

func writeLines[T any](w io.Writer, lines []T) error {
	buffered := bufio.NewWriter(w)
	encoder := json.NewEncoder(buffered)
	encoder.SetEscapeHTML(false)
	for _, line := range lines {
		if err := encoder.Encode(line); err != nil {
			return err
		}
	}
	return buffered.Flush()
}
