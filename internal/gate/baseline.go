package gate

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/natefinch/atomic"

	"github.com/resilvet/resilvet/analyzers/rule"
	"github.com/resilvet/resilvet/internal/baseline"
	"github.com/resilvet/resilvet/internal/driver"
)

// A Review is a baseline laid beside the findings of a run.
type Review struct {
	// Kept holds the entries that match a finding, and those that the run could
	// not have found: their package was not analysed or their rule is off.
	Kept []baseline.Entry
	// Stale holds the entries whose fault is gone.
	Stale []baseline.Entry
	// Added holds an entry for each finding that the baseline lacks.
	Added []baseline.Entry
}

// ReviewBaseline compares the entries of a baseline with a run's report, from
// which nothing has been hidden yet.
func ReviewBaseline(accepted []baseline.Entry, opts driver.Options, report *driver.Report) Review {
	found := entries(report.Active(), opts.Overlay)
	match := baseline.Compare(accepted, found)
	var review Review
	for i, entry := range accepted {
		on := slices.ContainsFunc(opts.Rules, func(r *rule.Rule) bool { return r.Name == entry.Rule })
		if !match.Used[i] && on && covers(report, entry.Package) {
			review.Stale = append(review.Stale, entry)
		} else {
			review.Kept = append(review.Kept, entry)
		}
	}
	for i, entry := range found {
		if !match.Known[i] {
			review.Added = append(review.Added, entry)
		}
	}
	return review
}

// covers reports whether a run would have seen a finding in the package: it was
// analysed, or it is gone from a module that was.
func covers(report *driver.Report, pkg string) bool {
	if _, analysed := slices.BinarySearch(report.Packages, pkg); analysed {
		return true
	}
	pkg = strings.TrimSuffix(pkg, "_test")
	for module := pkg; module != path.Dir(module); module = path.Dir(module) {
		if dir, ok := report.Modules[module]; ok {
			return len(goFiles(filepath.Join(dir, strings.TrimPrefix(pkg, module)))) == 0
		}
	}
	return false
}

// goFiles returns the paths of the Go files in a folder, which need not exist.
func goFiles(dir string) []string {
	listed, _ := os.ReadDir(dir)
	var files []string
	for _, entry := range listed {
		if !entry.IsDir() && strings.HasSuffix(entry.Name(), ".go") {
			files = append(files, filepath.Join(dir, entry.Name()))
		}
	}
	return files
}

// WriteBaseline replaces a baseline in one step, so that an interrupted run
// leaves the old file or the new one.
func WriteBaseline(file string, accepted []baseline.Entry) error {
	target, err := filepath.EvalSymlinks(file)
	isNew := errors.Is(err, fs.ErrNotExist)
	if isNew {
		target, err = file, os.MkdirAll(filepath.Dir(file), 0o777)
	}
	if err != nil {
		return err
	}
	if err := atomic.WriteFile(target, bytes.NewReader(baseline.Format(accepted))); err != nil || !isNew {
		return err
	}
	return os.Chmod(target, 0o644) // it began as a private temporary file
}
