package gate

import (
	"context"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/resilvet/resilvet/internal/baseline"
	"github.com/resilvet/resilvet/internal/driver"
	"github.com/resilvet/resilvet/internal/driver/cache"
	"github.com/resilvet/resilvet/internal/driver/load"
)

// A Base is the commit that the work tree is compared with.
type Base struct {
	repo   repository
	commit string // empty before a repository's first commit
}

// FindBase returns the merge base of rev and HEAD in the repository around dir.
func FindBase(ctx context.Context, dir, rev string) (*Base, error) {
	repo, err := openRepository(ctx, dir)
	if err != nil {
		return nil, err
	}
	commit, err := repo.mergeBase(ctx, rev)
	if err != nil {
		return nil, err
	}
	return &Base{repo, commit}, nil
}

// Hide removes from a run's report the findings that the base has too, under the
// same settings, and those that the accepted entries of a baseline account for.
//
// A finding that cannot be shown to be old stays. If some do, and part of the
// base could not be analysed, doubts says why not.
func (b *Base) Hide(ctx context.Context, opts driver.Options, report *driver.Report, accepted []baseline.Entry) (doubts []string, err error) {
	// Both judge all findings. If one judged only what the other left, a single
	// old fault would excuse two.
	findings := report.Active()
	known := baseline.Compare(accepted, entries(findings, opts.Overlay)).Known
	if slices.Contains(known, false) && b.commit != "" {
		var old []bool
		if old, doubts, err = b.has(ctx, opts, findings); err != nil {
			return nil, err
		}
		for i := range known {
			known[i] = known[i] || old[i]
		}
	}
	remove(report, known)
	if !slices.Contains(known, false) {
		return nil, nil
	}
	return doubts, nil
}

// has says of each finding whether the base has it.
func (b *Base) has(ctx context.Context, opts driver.Options, findings []driver.Finding) (old []bool, doubts []string, err error) {
	current, dirs := b.repo.entries(findings, opts.Overlay), map[string]bool{}
	for _, entry := range current {
		dirs[entry.Package] = true
	}
	key, storable := b.key(ctx, opts, dirs)
	// Only a finding that is not where it was calls for a search for moves.
	if older := cache.Get[[]baseline.Entry](opts.Cache, key); storable && older != nil {
		if known := baseline.Compare(*older, current).Known; !slices.Contains(known, false) {
			return known, nil, nil
		}
	}

	temp, err := os.MkdirTemp("", "resilvet-base")
	if err != nil {
		return nil, nil, err
	}
	defer os.RemoveAll(temp)
	copied, open, err := b.copyTo(ctx, temp)
	if err != nil {
		return nil, nil, fmt.Errorf("reading commit %.12s: %w", b.commit, err)
	}
	moved, err := b.findMoves(ctx, copied)
	if err != nil {
		return nil, nil, err
	}

	// An old finding was in the folder where it is now, or in one that code left.
	maps.Copy(dirs, moved.from)
	before, doubts, err := analyse(ctx, opts, string(copied), dirs)
	if err != nil {
		return nil, nil, err
	}
	older := copied.entries(before, nil)
	if storable && !open && len(doubts) == 0 {
		cache.Put(opts.Cache, key, &older)
	}
	match := baseline.Compare(older, current)
	match.Pair(moved.blur(older), moved.blur(current))
	return match.Known, doubts, nil
}

// copyTo makes a snapshot of the base in an empty folder, and says whether it is open.
func (b *Base) copyTo(ctx context.Context, dir string) (copied repository, open bool, err error) {
	if dir, err = filepath.EvalSymlinks(dir); err != nil {
		return "", false, err
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return "", false, err
	}
	defer root.Close()
	s := &snapshot{repo: b.repo, root: root}
	err = s.add(ctx, ".", b.commit)
	return repository(dir), s.open, err
}

// entries returns an entry for each finding, with its folder in place of its
// package. A module may change its path and leave every file where it was.
func (r repository) entries(findings []driver.Finding, overlay map[string][]byte) []baseline.Entry {
	all := entries(findings, overlay)
	for i, f := range findings {
		all[i].Package, _ = r.relative(filepath.Dir(f.File))
	}
	return all
}

// analyse returns the findings in those of the folders that a snapshot has, and
// why any could not be analysed.
func analyse(ctx context.Context, opts driver.Options, root string, dirs map[string]bool) (findings []driver.Finding, problems []string, err error) {
	var patterns []string
	for _, dir := range slices.Sorted(maps.Keys(dirs)) {
		if dir = filepath.Join(root, dir); len(goFiles(dir)) > 0 && load.ModuleOf(dir) != "" {
			patterns = append(patterns, dir)
		}
	}
	cfg := *opts.Config
	cfg.Exclude = nil // a fault that moves out of an excluded path is still old
	opts.Dir, opts.Config, opts.Overlay = root, &cfg, nil
	const perCommand = 250 // Windows allows a command line of 32,767 characters
	for opts.Patterns = range slices.Chunk(patterns, perCommand) {
		report, err := driver.Run(ctx, opts)
		if err != nil {
			return nil, nil, err
		}
		findings = append(findings, report.Active()...)
		for _, p := range report.Problems {
			text := strings.TrimPrefix(p.File+": "+p.Message, ": ")
			problems = append(problems, strings.ReplaceAll(text, root+string(filepath.Separator), ""))
		}
	}
	return findings, problems, nil
}
