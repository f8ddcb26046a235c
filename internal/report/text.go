// Package report writes the outcome of a run for people and for programs.
//
// Each writer takes the absolute folder that paths are shown relative to.
package report

import (
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/resilvet/resilvet/internal/driver"
)

// Text writes each finding that is not suppressed on a line of its own.
func Text(w io.Writer, dir string, outcome *driver.Report) error {
	var text strings.Builder
	for _, f := range outcome.Active() {
		fmt.Fprintf(&text, "%s: %s (%s)\n", place(dir, f.Position), Printable(f.Message), f.Rule)
	}
	_, err := io.WriteString(w, text.String())
	return err
}

// Problems returns a line for each reason why code could not be analysed, and
// one that names the packages concerned if there are several.
func Problems(dir string, outcome *driver.Report) []string {
	var lines []string
	told := map[string]bool{} // many imports can fail for one cause
	for _, problem := range outcome.Problems {
		if told[problem.Message] {
			continue
		}
		if told[problem.Message] = true; problem.File == "" || problem.File == dir {
			lines = append(lines, problem.Message)
		} else {
			lines = append(lines, place(dir, problem.Position)+": "+Printable(problem.Message))
		}
	}
	if n := len(outcome.Skipped); n > 1 {
		const shown = 5
		names := strings.Join(outcome.Skipped[:min(n, shown)], ", ")
		if n > shown {
			names += fmt.Sprintf(" and %d more", n-shown)
		}
		lines = append(lines, fmt.Sprintf("%d packages were not analysed: %s", n, names))
	}
	return lines
}

// Closing returns the line that ends a run on a terminal. It shows how much was
// seen, so that a clean run can be told from a blind one.
func Closing(outcome *driver.Report) string {
	active := outcome.Active()
	text := count(len(active), "finding", "findings")
	fixable := 0
	for _, f := range active {
		if f.Fix != nil && !f.Fix.NeedsRuntime {
			fixable++
		}
	}
	var notes []string
	note := func(n int, what string) {
		if n > 0 {
			notes = append(notes, fmt.Sprint(n, " ", what))
		}
	}
	note(fixable, "can be fixed with -fix")
	note(len(outcome.Findings)-len(active), "suppressed")
	note(outcome.Hidden, "old and hidden")
	if len(notes) > 0 {
		text += " (" + strings.Join(notes, ", ") + ")"
	}
	return fmt.Sprintf("%s in %s; saw %s", text, count(outcome.Matched-len(outcome.Skipped), "package", "packages"), seen(outcome))
}

func seen(outcome *driver.Report) string {
	unresolved := 0
	for _, call := range outcome.Calls {
		if call.Unresolved {
			unresolved++
		}
	}
	text := fmt.Sprintf("%s and %s, %d not resolved",
		count(len(outcome.Retries), "retry", "retries"), count(len(outcome.Calls), "outbound call", "outbound calls"), unresolved)
	if n := len(outcome.Limited); n > 0 {
		text += fmt.Sprintf("; %s reached a limit of the model", count(n, "function", "functions"))
	}
	return text
}

func count(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprintf("%d %s", n, many)
}

// place returns "file:line:column", less what is unknown.
func place(dir string, at driver.Position) string {
	text := Printable(relative(dir, at.File))
	for _, n := range []int{at.Line, at.Column} {
		if n > 0 {
			text += fmt.Sprint(":", n)
		}
	}
	return text
}

// relative returns the path of file from dir, if it has one.
func relative(dir, file string) string {
	if rel, err := filepath.Rel(dir, file); err == nil {
		return rel
	}
	return file
}
