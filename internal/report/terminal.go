package report

import (
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/fatih/color"
	"github.com/rivo/uniseg"

	"github.com/resilvet/resilvet/internal/driver"
)

// The color package honours NO_COLOR and TERM=dumb.
var (
	bold  = color.New(color.Bold).SprintFunc()
	faint = color.New(color.Faint).SprintFunc()
	red   = color.New(color.FgRed, color.Bold).SprintFunc()
	green = color.New(color.FgGreen).SprintFunc()
)

// Terminal writes each finding that is not suppressed for a person: the line of
// [Text], then the source, the chain of evidence and the fix.
func Terminal(w io.Writer, dir string, outcome *driver.Report) error {
	var text strings.Builder
	files := sources{}
	for _, f := range outcome.Active() {
		fmt.Fprintf(&text, "%s: %s (%s)\n", bold(place(dir, f.Position)), Printable(f.Message), red(f.Rule))
		text.WriteString(quote(files, f))
		for i, step := range f.Chain {
			fmt.Fprintf(&text, "%7d. %s  %s\n", i+1, Printable(step.Message), faint(stepPlace(dir, step)))
		}
		if f.Fix != nil {
			fmt.Fprintf(&text, "    %s %s\n", green("fix:"), Printable(f.Fix.Title))
		}
		text.WriteString("\n")
	}
	_, err := io.WriteString(w, text.String())
	return err
}

// quote returns a finding's first line of source, with the finding underlined.
func quote(files sources, f driver.Finding) string {
	before, after, ok := files.around(f.Position)
	if !ok || after == "" {
		return ""
	}
	marked := after
	if f.End.Line == f.Line {
		marked = after[:min(len(after), max(f.End.Column-f.Column, 0))]
	}
	show := func(code string) string { return Printable(strings.ReplaceAll(code, "\t", " ")) }
	before = show(strings.TrimLeft(before, " \t"))
	return fmt.Sprintf("%s %s%s\n%s %s%s\n",
		faint(fmt.Sprintf("%6d |", f.Line)), before, show(after),
		faint("       |"), strings.Repeat(" ", uniseg.StringWidth(before)), red(strings.Repeat("^", max(uniseg.StringWidth(show(marked)), 1))))
}

// stepPlace says where a step is: by its line if it lies under dir, and by its
// symbol if it lies elsewhere, as in the module cache.
func stepPlace(dir string, step driver.Step) string {
	if under(dir, step.File) {
		return place(dir, step.Position)
	}
	return Printable(symbol(step.Package, step.Func))
}

func under(dir, file string) bool { return file != "" && filepath.IsLocal(relative(dir, file)) }

func symbol(pkg, name string) string { return strings.Trim(pkg+"."+name, ".") }
