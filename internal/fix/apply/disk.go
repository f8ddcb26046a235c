package apply

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/natefinch/atomic"

	"github.com/resilvet/resilvet/internal/driver"
)

// A Journal changes files, and can put them back. The zero value is ready.
type Journal struct {
	undo []func() error
	// trash holds the folders that only undoing needs.
	trash []string
}

// Write writes the files of a plan. One that has changed since it was analysed
// is left alone, and moves from the plan's Fixed to its Refused.
func (j *Journal) Write(p *Plan) error {
	for _, file := range slices.Sorted(maps.Keys(p.After)) {
		if now, err := os.ReadFile(file); err != nil || !bytes.Equal(now, p.Before[file]) {
			p.Refused = append(p.Refused, fmt.Errorf("%s has changed meanwhile, so it was left alone", file))
			p.Fixed = slices.DeleteFunc(p.Fixed, func(f driver.Finding) bool { return f.File == file })
			continue
		}
		if err := replace(file, p.After[file]); err != nil {
			return err
		}
		j.undo = append(j.undo, func() error { return replace(file, p.Before[file]) })
	}
	return nil
}

// remember notes a file that another program is about to change or create.
func (j *Journal) remember(file string) error {
	text, err := os.ReadFile(file)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		j.undo = append(j.undo, func() error { return os.RemoveAll(file) })
	case err != nil:
		return err
	default:
		j.undo = append(j.undo, func() error { return replace(file, text) })
	}
	return nil
}

// Close ends the changes. Given the error of a step that failed, it undoes them all.
func (j *Journal) Close(failure error) error {
	if failure != nil {
		var errs []error
		for _, undo := range slices.Backward(j.undo) {
			errs = append(errs, undo())
		}
		if err := errors.Join(errs...); err != nil {
			return fmt.Errorf("%w; and not all could be put back: %w", failure, err)
		}
		failure = fmt.Errorf("nothing was changed, because %w", failure)
	}
	for _, dir := range j.trash {
		failure = errors.Join(failure, os.RemoveAll(dir))
	}
	return failure
}

// replace writes a file atomically. It keeps its mode, and any link to it.
func replace(file string, text []byte) error {
	target, err := filepath.EvalSymlinks(file)
	if err != nil {
		return err
	}
	return atomic.WriteFile(target, bytes.NewReader(text))
}
