// Package load asks the go command which packages a run covers. It reads
// metadata only, so the compiler never runs.
package load

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/sync/errgroup"
	"golang.org/x/tools/go/analysis"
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
}

// Env is the part of the go command's environment that changes types.
type Env struct{ GOVERSION, GOARCH, GOOS string }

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

var (
	unmatched = regexp.MustCompile(`(?m)^go: warning: "(.*)" matched no packages$`)
	position  = regexp.MustCompile(`(?s)^(.+?\.go):(\d+)(?::(\d+))?(?:: (.*))?$`)
)

// List answers a query.
func List(ctx context.Context, q Query) (*Graph, error) {
	args := []string{"list", "-e", "-deps", "-pgo=off", "-buildvcs=false", "-json=" + fields, "-test=" + strconv.FormatBool(q.Tests)}
	if q.Tags != "" {
		args = append(args, "-tags="+q.Tags)
	}
	if len(q.Overlay) > 0 {
		dir, err := os.MkdirTemp("", "resilvet-overlay")
		if err != nil {
			return nil, err
		}
		defer os.RemoveAll(dir) //nolint:errcheck // a temporary folder left behind is harmless
		index, err := writeOverlay(dir, q.Overlay)
		if err != nil {
			return nil, err
		}
		args = append(args, "-overlay="+index)
	}

	graph := new(Graph)
	var group errgroup.Group
	group.Go(func() error {
		out, _, err := q.goCommand(ctx, "env", "-json", "GOVERSION", "GOARCH", "GOOS")
		if err != nil {
			return err
		}
		return json.Unmarshal(out, &graph.Env)
	})
	out, warnings, err := q.goCommand(ctx, slices.Concat(args, []string{"--"}, q.Patterns)...)
	if envErr := group.Wait(); err == nil {
		err = envErr
	}
	if err != nil {
		return nil, err
	}
	if !q.Implicit {
		for _, match := range unmatched.FindAllSubmatch(warnings, -1) {
			graph.Unmatched = append(graph.Unmatched, string(match[1]))
		}
	}
	graph.Packages, err = decode(out, q.Dir)
	return graph, err
}

func (q Query) goCommand(ctx context.Context, args ...string) (stdout, stderr []byte, err error) {
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Dir = q.Dir
	// The go command is short-lived, so collecting its garbage is wasted time.
	cmd.Env = append([]string{"GOGC=800"}, cmd.Environ()...)
	if q.Alone {
		cmd.Env = append(cmd.Env, "GOWORK=off")
	}
	var out, errs bytes.Buffer
	cmd.Stdout, cmd.Stderr = &out, &errs
	switch err := cmd.Run(); {
	case err == nil:
		return out.Bytes(), errs.Bytes(), nil
	case ctx.Err() != nil:
		return nil, nil, ctx.Err()
	case errors.Is(err, exec.ErrNotFound):
		return nil, nil, errors.New("the go command is not on PATH; install Go from https://go.dev/dl")
	case errs.Len() > 0:
		return nil, nil, errors.New(strings.TrimSpace(errs.String()))
	default:
		return nil, nil, fmt.Errorf("go %s: %w", args[0], err)
	}
}

// writeOverlay writes the files of an overlay in dir, and returns their index.
func writeOverlay(dir string, overlay map[string][]byte) (string, error) {
	replace := map[string]string{}
	for file, text := range overlay {
		replace[file] = filepath.Join(dir, strconv.Itoa(len(replace)))
		if err := os.WriteFile(replace[file], text, 0o600); err != nil {
			return "", err
		}
	}
	data, err := json.Marshal(struct{ Replace map[string]string }{replace})
	if err != nil {
		return "", err
	}
	index := filepath.Join(dir, "index.json")
	return index, os.WriteFile(index, data, 0o600)
}

// decode reads the output of a go list that ran in dir.
func decode(out []byte, dir string) ([]*Package, error) {
	var packages []*Package
	byID := map[string]*Package{}
	for decoder := json.NewDecoder(bytes.NewReader(out)); decoder.More(); {
		var l listed
		if err := decoder.Decode(&l); err != nil {
			return nil, fmt.Errorf("reading the output of go list: %w", err)
		}
		p := l.convert(dir)
		if l.Name == "main" && len(l.Match) == 0 && !l.DepOnly && strings.HasSuffix(p.ID, ".test") {
			// The main package of a test is generated, but only it bears an
			// import cycle that goes through a test file.
			if p.Error == nil {
				continue
			}
			p.Files = nil
		}
		for _, id := range l.Imports {
			// Only "C", and the way back in an import cycle, are not listed yet.
			if dep := byID[id]; dep != nil && !slices.Contains(p.Imports, dep) {
				p.Imports = append(p.Imports, dep)
			}
		}
		if plain := byID[p.Path]; plain != nil && p.Root && l.ForTest == p.Path {
			plain.Root = false // its variant holds the same files and the tests
		}
		byID[p.ID] = p
		packages = append(packages, p)
	}
	return packages, nil
}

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
	p.Error = &Error{Message: strings.Join(strings.Fields(l.Error.Err), " ")}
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
