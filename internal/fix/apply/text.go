package apply

import (
	"bytes"
	"cmp"
	"errors"
	"go/format"
	"slices"

	"github.com/resilvet/resilvet/internal/driver"
)

// Merge returns the edits of one file's fixes in order, without those of any fix
// that conflicts with one before it.
func Merge(fixes []*driver.Fix) []driver.Edit {
	var edits []driver.Edit
	for _, fix := range fixes {
		// Two fixes may add the same import.
		added := slices.DeleteFunc(slices.Clone(fix.Edits), func(e driver.Edit) bool { return slices.Contains(edits, e) })
		if !slices.ContainsFunc(added, func(a driver.Edit) bool {
			return slices.ContainsFunc(edits, func(b driver.Edit) bool { return a.Start < b.End && b.Start < a.End })
		}) {
			edits = append(edits, added...)
		}
	}
	slices.SortStableFunc(edits, func(a, b driver.Edit) int { return cmp.Or(a.Start-b.Start, a.End-b.End) })
	return edits
}

// Text returns a file with fixes applied. It is formatted if it was before.
func Text(old []byte, fixes []*driver.Fix) ([]byte, error) {
	var text []byte
	done := 0
	for _, edit := range Merge(fixes) {
		if edit.Start < done || edit.End > len(old) {
			return nil, errors.New("its edits do not fit the file")
		}
		text, done = append(append(text, old[done:edit.Start]...), edit.Text...), edit.End
	}
	text = append(text, old[done:]...)
	formatted, err := formatLike(old, text)
	if before, _ := formatLike(old, old); err != nil || !bytes.Equal(before, old) {
		return text, err
	}
	return formatted, nil
}

// formatLike formats text, with the byte order mark and the line ends of old.
func formatLike(old, text []byte) ([]byte, error) {
	text, err := format.Source(text)
	if bytes.Contains(old, []byte("\r\n")) {
		text = bytes.ReplaceAll(text, []byte("\n"), []byte("\r\n"))
	}
	if mark := []byte("\uFEFF"); bytes.HasPrefix(old, mark) {
		text = append(mark, text...)
	}
	return text, err
}
