package load

import (
	"bytes"
	"fmt"
	"go/build"
	"go/parser"
	"go/token"
	"go/version"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"golang.org/x/mod/modfile"
	"golang.org/x/sync/errgroup"

	"github.com/resilvet/resilvet/internal/driver/cache"
)

// When nothing has changed, go list is nearly all of a run. Its answer depends
// on the environment, on module files, on which Go files there are, and on their
// headers. A stamp hashes these in a tenth of the time.

func (q Query) key(env Env) cache.Key {
	h := cache.NewHash()
	h.Text("listing", q.Dir, q.Tags, fmt.Sprint(q.Tests, q.Implicit, env))
	h.Text(q.Patterns...)
	return h.Sum()
}

// Fixed reports whether a package's version stands for its files. That of a
// vendored copy or of a development build of Go does not.
func (g *Graph) Fixed(p *Package) bool {
	release := g.Env["GOVERSION"]
	return p.Sum != "" || p.Standard && version.IsValid(release) && !strings.Contains(release, "devel")
}

// Current reports whether asking again is sure to give the same graph. A missing
// package may have been downloaded since, which no stamp shows.
func (g *Graph) Current(overlay map[string][]byte) bool {
	return g.complete() && g.inputs.stamp(overlay).sum == g.stamp
}

// complete reports whether the stamp covers all that the graph depends on.
func (g *Graph) complete() bool {
	return g.inputs.complete && !slices.ContainsFunc(g.Packages, func(p *Package) bool { return p.Error != nil && p.Dir == "" })
}

// inputs says where on disk the answer to a query comes from.
type inputs struct {
	env Env
	// trees are searched for packages, and dirs hold packages that may be edited.
	trees, dirs []string
	// downloads are folders in the module cache, which need only be there.
	downloads       []string
	tests, complete bool
}

func inputsOf(q Query, g *Graph) inputs {
	in := inputs{env: g.Env, tests: q.Tests}
	in.complete = g.Env["GOMOD"] != "" && !g.Env.Redirects()
	for _, pattern := range q.Patterns {
		dir, tree := strings.CutSuffix(pattern, "/...")
		if !build.IsLocalImport(dir) || strings.Contains(dir, "...") || strings.HasSuffix(dir, ".go") {
			in.complete = false
		} else if tree {
			in.trees = append(in.trees, absolute(q.Dir, dir))
		}
	}
	for _, p := range g.Packages {
		if p.Sum != "" {
			in.downloads = append(in.downloads, p.Module.Dir)
		} else if p.Dir != "" && !g.Fixed(p) {
			in.dirs = append(in.dirs, p.Dir)
		}
	}
	slices.Sort(in.downloads)
	in.downloads = slices.Compact(in.downloads)
	return in
}

type stamp struct {
	sum cache.Key
	// newest is the latest time at which an input changed.
	newest time.Time
	// unsaved says that the overlay changed the sum.
	unsaved bool
}

// An input is one file that a stamp covers.
type input struct {
	path    string
	text    []byte
	changed time.Time
	unsaved bool
}

func (in inputs) stamp(overlay map[string][]byte) stamp {
	var s stamp
	h := cache.NewHash()
	for _, dir := range in.downloads {
		_, err := os.Stat(dir)
		h.Text(fmt.Sprint(err == nil))
	}

	paths := in.moduleFiles()
	dirs := map[string]bool{} // whether what lies below was searched too
	var search func(dir string, tree bool)
	search = func(dir string, tree bool) {
		if searched, seen := dirs[dir]; seen && (searched || !tree) {
			return
		}
		dirs[dir] = tree
		entries, _ := os.ReadDir(dir) // the go command sees no more of it
		if info, err := os.Stat(dir); err == nil && info.ModTime().After(s.newest) {
			s.newest = info.ModTime()
		}
		for _, entry := range entries {
			path := filepath.Join(dir, entry.Name())
			switch {
			case !entry.IsDir():
				if in.lists(path) {
					paths = append(paths, path)
				}
			// A package may itself be called vendor.
			case tree && (entry.Name() == "vendor" || !hidden(entry.Name())) && !isFile(filepath.Join(path, "go.mod")):
				search(path, entry.Name() != "vendor")
			}
		}
	}
	for _, dir := range in.trees {
		search(dir, true)
	}
	for _, dir := range in.dirs {
		search(dir, false)
		h.Text(ModuleOf(dir))
	}
	for path := range overlay {
		if _, ok := dirs[filepath.Dir(path)]; ok && in.lists(path) || in.underTree(path) && in.lists(path) && !isFile(path) {
			paths = append(paths, path)
		}
	}
	slices.Sort(paths)

	for _, file := range readInputs(slices.Compact(paths), overlay) {
		h.Text(file.path)
		h.Bytes(file.text)
		s.unsaved = s.unsaved || file.unsaved
		if file.changed.After(s.newest) {
			s.newest = file.changed
		}
	}
	s.sum = h.Sum()
	return s
}

// lists reports whether the go command's answer may depend on a file.
func (in inputs) lists(path string) bool {
	return strings.HasSuffix(path, ".go") && (in.tests || !strings.HasSuffix(path, "_test.go"))
}

func (in inputs) underTree(path string) bool {
	return slices.ContainsFunc(in.trees, func(tree string) bool { return strings.HasPrefix(path, tree+string(filepath.Separator)) })
}

// moduleFiles returns the files that select the versions of modules: those of
// the workspace, of its modules, and of the folders that replace others.
func (in inputs) moduleFiles() []string {
	files := map[string]bool{}
	var replace func(dir string, replaces []*modfile.Replace)
	module := func(dir string, main bool) {
		file := filepath.Join(dir, "go.mod")
		files[file], files[filepath.Join(dir, "go.sum")], files[filepath.Join(dir, "vendor", "modules.txt")] = true, true, true
		if text, err := os.ReadFile(file); main && err == nil {
			if parsed, err := modfile.Parse(file, text, nil); err == nil {
				replace(dir, parsed.Replace)
			}
		}
	}
	replace = func(dir string, replaces []*modfile.Replace) {
		for _, r := range replaces {
			if r.New.Version == "" {
				module(absolute(dir, r.New.Path), false)
			}
		}
	}

	module(filepath.Dir(in.env["GOMOD"]), true)
	if file := in.env["GOWORK"]; filepath.IsAbs(file) {
		dir := filepath.Dir(file)
		files[file], files[file+".sum"] = true, true
		module(dir, false)
		text, _ := os.ReadFile(file) // the go command reports a file that is missing or malformed
		if work, err := modfile.ParseWork(file, text, nil); err == nil {
			replace(dir, work.Replace)
			for _, use := range work.Use {
				module(absolute(dir, use.Path), true)
			}
		}
	}
	return slices.Collect(maps.Keys(files))
}

// readInputs reads module files whole, and of Go files the headers.
func readInputs(paths []string, overlay map[string][]byte) []input {
	files := make([]input, len(paths))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, path := range paths {
		group.Go(func() error {
			file := input{path: path}
			text, err := os.ReadFile(path)
			file.text = Relevant(path, text)
			if err != nil {
				file.text = []byte(err.Error())
			}
			if info, err := os.Stat(path); err == nil {
				file.changed = info.ModTime()
			}
			if text, ok := overlay[path]; ok {
				text = Relevant(path, text)
				file.text, file.unsaved = text, !bytes.Equal(text, file.text)
			}
			files[i] = file
			return nil
		})
	}
	_ = group.Wait()
	return files
}

// Relevant returns what a graph depends on in the text of a file. Of a Go file
// that is its build constraints, its package's name and its imports.
func Relevant(path string, text []byte) []byte {
	if !strings.HasSuffix(path, ".go") {
		return text
	}
	file, err := parser.ParseFile(token.NewFileSet(), path, text, parser.ImportsOnly|parser.SkipObjectResolution)
	if err != nil {
		return text
	}
	header := []byte(file.Name.Name)
	if before := text[:file.Package-file.FileStart]; bytes.Contains(before, []byte("build")) || bytes.Contains(before, []byte("//go:")) {
		header = append(header, before...)
	}
	for _, spec := range file.Imports {
		header = append(header, spec.Path.Value...)
	}
	return header
}
