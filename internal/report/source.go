package report

import (
	"os"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf16"

	"github.com/resilvet/resilvet/internal/driver"
)

// Printable returns text as one line that no terminal or CI log takes for a
// command. Control characters are written as Go escapes them.
func Printable(text string) string {
	var out strings.Builder
	if strings.HasPrefix(strings.TrimSpace(text), "::") {
		out.WriteByte('\\')
	}
	for _, r := range strings.ReplaceAll(text, "##[", `##\[`) {
		if unicode.IsGraphic(r) {
			out.WriteRune(r)
		} else {
			out.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		}
	}
	return out.String()
}

// sources reads each file that a report points into once.
type sources map[string]*source

type source struct {
	lines  []string // each with its ending
	starts []int    // their offsets
}

func (s sources) file(name string) *source {
	if s[name] == nil {
		text, _ := os.ReadFile(name) // a place is of use without its line
		src, offset := new(source), 0
		for line := range strings.SplitAfterSeq(string(text), "\n") {
			src.lines, src.starts = append(src.lines, line), append(src.starts, offset)
			offset += len(line)
		}
		s[name] = src
	}
	return s[name]
}

// around returns the parts of a line before and after a position.
func (s sources) around(at driver.Position) (before, after string, ok bool) {
	lines := s.file(at.File).lines
	if at.Line < 1 || at.Line > len(lines) || at.Column < 1 || at.Column > len(lines[at.Line-1])+1 {
		return "", "", false
	}
	line := lines[at.Line-1]
	return strings.TrimPrefix(line[:at.Column-1], "\ufeff"), strings.TrimRight(line[at.Column-1:], "\r\n"), true
}

// column returns the column of a position in UTF-16 units, where Go counts bytes.
func (s sources) column(at driver.Position) int {
	before, _, ok := s.around(at)
	if !ok {
		return max(at.Column, 1)
	}
	return len(utf16.Encode([]rune(before))) + 1
}

// at returns the position of a byte offset.
func (s sources) at(file string, offset int) driver.Position {
	starts := s.file(file).starts
	line, _ := slices.BinarySearch(starts, offset+1)
	return driver.Position{File: file, Line: line, Column: offset - starts[line-1] + 1, Offset: offset}
}
