// Package load asks the go command which packages a run covers. It reads
// metadata only, so the compiler never runs.
package load

import (
	"context"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/tools/go/analysis"

	"github.com/resilvet/resilvet/internal/driver/cache"
)

// A Query is one question to the go command.
type Query struct {
	// Dir is the absolute folder in which the go command runs.
	Dir      string
	Patterns []string
	// Implicit says that the user did not name the patterns, so it is no
	// error if they match nothing.
	Implicit bool
	// Alone keeps a module out of a workspace that lies above it.
	Alone bool

	Tags  string
	Tests bool
	// Overlay replaces or adds files, by absolute path.
	Overlay map[string][]byte
}

// A Graph is the answer to a [Query].
type Graph struct {
	// Packages holds each package after all that it imports.
	Packages []*Package
	// Unmatched lists the patterns that matched nothing.
	Unmatched []string
	Env       Env

	inputs inputs
	stamp  cache.Key
}

// Env is the go command's environment: GOVERSION, GOARCH and the rest.
type Env map[string]string

// Redirects reports whether the go command reads other files in place of a module's own.
func (e Env) Redirects() bool {
	return strings.Contains(e["GOFLAGS"], "-overlay") || strings.Contains(e["GOFLAGS"], "-modfile")
}

// A Package is one node of a [Graph].
type Package struct {
	// ID is Path, followed for a test variant by the name of its test.
	ID, Path, Name string
	Dir            string
	// Files holds the base names of the Go files, those that use cgo included.
	Files []string
	// Imports holds the direct imports, and ImportMap the IDs of those that the
	// source spells differently.
	Imports   []*Package
	ImportMap map[string]string
	// Module is nil in the standard library.
	Module *analysis.Module
	// Sum is the checksum of a module in the module cache.
	Sum           string
	Standard, Cgo bool
	// Root marks a package that the query asks for.
	Root  bool
	Error *Error
}

// An Error is the go command's complaint about a package.
type Error struct {
	// File is absolute, or empty if the complaint has no place.
	File         string
	Line, Column int
	Message      string
}

// listed is a package as the go command prints it. Naming the fields spares it
// much work, and leaving out EmbedFiles makes a missing one no error.
type listed struct {
	ImportPath, Name, Dir, ForTest string
	GoFiles, CgoFiles, Imports     []string
	ImportMap                      map[string]string
	Standard, DepOnly              bool
	Match                          []string
	Module                         *listedModule
	Error                          *struct{ Pos, Err string }
}

const fields = "ImportPath,Name,Dir,ForTest,GoFiles,CgoFiles,Imports,ImportMap,Standard,DepOnly,Match,Module,Error"

type listedModule struct {
	Path, Version, Dir, GoMod, GoVersion, Sum string
	Main                                      bool
	Replace                                   *listedModule
}

func (m *listedModule) convert() *analysis.Module {
	if m == nil {
		return nil
	}
	return &analysis.Module{
		Path: m.Path, Version: m.Version, Dir: m.Dir, GoMod: m.GoMod,
		GoVersion: m.GoVersion, Main: m.Main, Replace: m.Replace.convert(),
	}
}

// List answers a query, from the cache if nothing that the answer depends on
// has changed.
func List(ctx context.Context, q Query, store *cache.Cache) (*Graph, error) {
	env, err := q.Env(ctx)
	if err != nil {
		return nil, err
	}
	key := q.key(env)
	if old := cache.Get[listing](store, key); old != nil {
		if graph := old.graph(q, env); graph.Current(q.Overlay) {
			return graph, nil
		}
	}

	started := time.Now()
	fresh, err := q.list(ctx)
	if err != nil {
		return nil, err
	}
	graph := fresh.graph(q, env)
	stamp := graph.inputs.stamp(q.Overlay)
	// What changed while the go command ran, it may or may not have seen.
	if stamp.newest.Before(started.Add(-clockSlack)) {
		graph.stamp, fresh.Stamp = stamp.sum, stamp.sum
		if graph.complete() && len(graph.Unmatched) == 0 && !slices.ContainsFunc(graph.Packages, failed) && !stamp.unsaved {
			cache.Put(store, key, fresh)
		}
	}
	return graph, nil
}

func failed(p *Package) bool { return p.Error != nil }

// clockSlack is how far the times of files may lag behind the clock.
const clockSlack = 20 * time.Millisecond

// A listing is the go command's answer, with the stamp of its inputs.
type listing struct {
	Packages  []listed
	Unmatched []string
	Stamp     cache.Key
}

func (l *listing) graph(q Query, env Env) *Graph {
	g := &Graph{Env: env, Unmatched: l.Unmatched, stamp: l.Stamp}
	byID := map[string]*Package{}
	var cycle *Error
	for _, l := range l.Packages {
		p := l.convert(q.Dir)
		if l.Name == "main" && len(l.Match) == 0 && !l.DepOnly && strings.HasSuffix(p.ID, ".test") {
			continue // the generated main package of a test
		}
		for _, id := range l.Imports {
			switch dep := byID[id]; {
			case dep == nil && id != "C" && (p.Error == nil || isCycle(p)):
				// Only the way back in a cycle is not listed yet.
				path, _, _ := strings.Cut(id, " [")
				cycle = &Error{Message: fmt.Sprintf("import cycle: %s imports %s, which leads back to it; remove one of the imports", p.Path, path)}
				p.Error = cycle
			case dep != nil && !slices.Contains(p.Imports, dep):
				p.Imports = append(p.Imports, dep)
			}
		}
		if cycle != nil && isCycle(p) {
			p.Error = cycle // the go command's own message names no package
		}
		if plain := byID[p.Path]; plain != nil && p.Root && l.ForTest == p.Path {
			plain.Root = false // its variant holds the same files and the tests
		}
		byID[p.ID] = p
		g.Packages = append(g.Packages, p)
	}
	g.inputs = inputsOf(q, g)
	return g
}

func isCycle(p *Package) bool { return failed(p) && strings.HasPrefix(p.Error.Message, "import cycle") }

var position = regexp.MustCompile(`(?s)^(.+?\.go):(\d+)(?::(\d+))?(?:: (.*))?$`)

func (l *listed) convert(dir string) *Package {
	p := &Package{
		ID: l.ImportPath, Name: l.Name, Dir: l.Dir, ImportMap: l.ImportMap, Module: l.Module.convert(),
		Files:    slices.Concat(l.GoFiles, l.CgoFiles),
		Standard: l.Standard, Cgo: len(l.CgoFiles) > 0, Root: !l.DepOnly,
	}
	p.Path, _, _ = strings.Cut(l.ImportPath, " [")
	if m := l.Module; m != nil {
		if m.Replace != nil {
			m = m.Replace
		}
		// A vendored copy has no folder of its own, and may have been edited.
		if m.Dir != "" {
			p.Sum = m.Sum
		}
	}
	// The files that tests embed are looked for whatever fields are named.
	if l.Error == nil || len(p.Files) > 0 && strings.HasPrefix(l.Error.Err, "pattern ") {
		return p
	}
	p.Error = &Error{Message: oneLine(l.Error.Err)}
	match := position.FindStringSubmatch(l.Error.Pos)
	if inner := position.FindStringSubmatch(p.Error.Message); match == nil && inner != nil {
		match, p.Error.Message = inner, inner[4]
	}
	if match != nil {
		p.Error.File = absolute(dir, match[1])
		p.Error.Line, _ = strconv.Atoi(match[2])
		p.Error.Column, _ = strconv.Atoi(match[3])
	}
	return p
}

func absolute(dir, path string) string {
	if filepath.IsAbs(path) {
		return filepath.Clean(path)
	}
	return filepath.Join(dir, path)
}
