// Package driver runs resilvet's analyzers without running the compiler.
//
// The go command supplies metadata only. Packages are then settled from the
// leaves up, on all cores, and each gets the least work that will do:
//
//   - one whose summary nothing reads is parsed and checked without bodies;
//   - any other dependency keeps the bodies that its summary reads;
//   - one that was asked for is checked in full, and the rules are applied.
//
// Syntax is dropped as soon as its package is settled.
//
// For the cache, a package is pinned or local. A pinned one comes from the
// standard library or a versioned module, and its key follows from versions, so
// it is known before any work starts. Only those that local packages import are
// stored: their export data and facts are self-contained, so on later runs
// nothing below them is looked at.
//
// The key of a local package covers its source, and what it can reach of the
// facts and declarations of its imports. An edit that changes none
// of these stops there. Types and facts are loaded only when an importer has to
// be checked again. No key holds a time or an absolute path.
package driver

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"
	"slices"
	"sync"

	"github.com/resilvet/resilvet/analyzers/rule"
	"github.com/resilvet/resilvet/internal/config"
	"github.com/resilvet/resilvet/internal/driver/cache"
	"github.com/resilvet/resilvet/internal/driver/load"
)

// Options says what to analyse, and how.
type Options struct {
	// Dir is the absolute folder that patterns are relative to.
	Dir string
	// Patterns names packages. None means every module under Dir.
	Patterns []string
	// Tags is a comma-separated list of build tags.
	Tags string
	// Config must not be nil. Its Tests field decides whether tests are loaded.
	Config *config.Config
	Rules  []*rule.Rule
	// Overlay replaces or adds files, by absolute path.
	Overlay map[string][]byte
	// Cache may be nil.
	Cache *cache.Cache
	// Progress, if set, is told how many of a module's packages are settled.
	Progress func(done, total int)
}

// Run analyses packages once. What cannot be analysed is listed in the report's
// Problems: the error is for a run that could not start, or was cancelled.
func Run(ctx context.Context, opts Options) (*Report, error) {
	queries, err := load.Split(opts.query())
	if err != nil {
		return nil, err
	}
	queries = slices.DeleteFunc(queries, func(q load.Query) bool {
		return q.Implicit && q.Dir != opts.Dir && opts.Config.Excluded(filepath.Join(q.Dir, "go.mod"))
	})
	defer opts.Cache.Trim()

	// Modules are listed ahead, and analysed in turn so that each finds in the
	// cache what it shares with those before it.
	ctx, cancel := context.WithCancel(ctx)
	var listing sync.WaitGroup
	defer listing.Wait()
	defer cancel()
	graphs := make([]func() (*load.Graph, error), len(queries))
	for i, query := range queries {
		graphs[i] = sync.OnceValues(func() (*load.Graph, error) { return load.List(ctx, query, opts.Cache) })
	}
	listing.Go(func() {
		for _, graph := range graphs {
			_, _ = graph() // asked for again below
		}
	})

	report := new(Report)
	for i, query := range queries {
		graph, err := graphs[i]()
		if err == nil {
			p := newProgram(graph, opts.Cache)
			p.once = true
			err = p.analyse(ctx, opts, nil, report)
		}
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		if err != nil {
			report.Problems = append(report.Problems, Problem{File: query.Dir, Message: err.Error()})
		}
	}
	if len(opts.Patterns) == 0 && report.Matched == 0 && len(report.Problems) == 0 {
		return nil, errors.New("no Go packages under " + opts.Dir + "; run resilvet where the code is, or name its build tags with -tags")
	}
	report.sort()
	return report, nil
}

func (o Options) query() load.Query {
	return load.Query{Dir: o.Dir, Patterns: o.Patterns, Tags: o.Tags, Tests: o.Config.Tests, Overlay: o.Overlay}
}

func (r *Report) sort() {
	slices.SortStableFunc(r.Findings, func(a, b Finding) int { return cmp.Or(a.compare(b.Position), cmp.Compare(a.Rule, b.Rule)) })
	slices.SortStableFunc(r.Retries, func(a, b Retry) int { return a.compare(b.Position) })
	slices.SortStableFunc(r.Calls, func(a, b Call) int { return a.compare(b.Position) })
	slices.SortFunc(r.Problems, func(a, b Problem) int { return cmp.Or(a.compare(b.Position), cmp.Compare(a.Message, b.Message)) })
	// A package and its test variant share their faults.
	r.Problems = slices.Compact(r.Problems)
	slices.Sort(r.Limited)
	slices.Sort(r.Packages)
	slices.Sort(r.Skipped)
	r.Skipped = slices.Compact(r.Skipped)
}
