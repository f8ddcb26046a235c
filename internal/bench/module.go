//go:build unix

package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// A bench is a copy of a module, and the programs to time on it.
type bench struct {
	scratch, dir string
	programs     map[string]string

	module   string
	packages int
	// files holds the module's Go files, and muchImported is its package with
	// the most importers, direct or not.
	files        []string
	muchImported listed
	added        int
}

type listed struct {
	ImportPath, Dir              string
	GoFiles, Deps, EmbedPatterns []string
	DepOnly                      bool
}

func newBench(folder, scratch string) (*bench, error) {
	b := &bench{scratch: scratch, dir: filepath.Join(scratch, "module"), programs: map[string]string{}}
	if _, err := os.Stat(filepath.Join(folder, "go.mod")); err != nil {
		return nil, err
	}
	if err := errors.Join(os.CopyFS(b.dir, os.DirFS(folder)), os.RemoveAll(filepath.Join(b.dir, ".git"))); err != nil {
		return nil, err
	}
	root, err := output("", "go", "list", "-m", "-f", "{{.Dir}}", "github.com/resilvet/resilvet")
	if err != nil {
		return nil, err
	}
	modules := map[string]string{}
	if *build == "" {
		modules["resilvet"] = "."
	} else if b.programs["resilvet"], err = filepath.Abs(*build); err != nil {
		return nil, err
	}
	if *peers {
		modules["golangci-lint"], modules["staticcheck"] = "e2e", "e2e"
	}
	for name, module := range modules {
		path, err := output(filepath.Join(string(bytes.TrimSpace(root)), module), "go", "tool", "-n", name)
		if err != nil {
			return nil, err
		}
		b.programs[name] = string(bytes.TrimSpace(path))
	}
	return b, b.survey()
}

func (b *bench) path(name string) string { return filepath.Join(b.scratch, name) }

func output(dir string, args ...string) ([]byte, error) {
	cmd := exec.Command(args[0], args[1:]...)
	cmd.Dir, cmd.Stderr = dir, os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("%s: %w", cmd, err)
	}
	return out, nil
}

// survey lists the module, which also downloads what it needs.
func (b *bench) survey() error {
	name, err := output(b.dir, "go", "list", "-m")
	if err != nil {
		return err
	}
	b.module, _, _ = strings.Cut(string(name), "\n")
	out, err := output(b.dir, "go", "list", "-e", "-deps", "-json=ImportPath,Dir,GoFiles,Deps,EmbedPatterns,DepOnly", "./...")
	if err != nil {
		return err
	}
	var own []listed
	importers := map[string]int{}
	for decoder := json.NewDecoder(bytes.NewReader(out)); decoder.More(); b.packages++ {
		var pkg listed
		if err := decoder.Decode(&pkg); err != nil {
			return err
		}
		if pkg.DepOnly || len(pkg.GoFiles) == 0 {
			continue
		}
		own = append(own, pkg)
		for _, dep := range pkg.Deps {
			importers[dep]++
		}
		for _, file := range pkg.GoFiles {
			b.files = append(b.files, filepath.Join(pkg.Dir, file))
		}
		if err := supplyEmbedded(pkg); err != nil {
			return err
		}
	}
	if len(own) == 0 {
		return errors.New("the module has no packages")
	}
	b.muchImported = slices.MaxFunc(own, func(p, q listed) int { return importers[p.ImportPath] - importers[q.ImportPath] })
	return nil
}

// supplyEmbedded makes up the built assets that a checkout lacks, without which
// the peers would stop early.
func supplyEmbedded(pkg listed) error {
	for _, pattern := range pkg.EmbedPatterns {
		pattern = filepath.Join(pkg.Dir, strings.TrimPrefix(pattern, "all:"))
		if matches, _ := filepath.Glob(pattern); len(matches) == 0 {
			file := strings.ReplaceAll(pattern, "*", "x")
			if err := errors.Join(os.MkdirAll(filepath.Dir(file), 0o777), os.WriteFile(file, nil, 0o666)); err != nil {
				return err
			}
		}
	}
	return nil
}

// function returns an exported function that no tool has seen yet.
func (b *bench) function() string {
	b.added++
	return fmt.Sprintf("\n// Added%d is new.\nfunc Added%[1]d(n int) int { return n + %[1]d }\n", b.added)
}

func (b *bench) addFunction(tool) error {
	return appendTo(filepath.Join(b.muchImported.Dir, b.muchImported.GoFiles[0]), b.function())
}

func appendTo(file, text string) error {
	old, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	return os.WriteFile(file, append(old, text...), 0o666)
}

// commit gives the copy a history for -since.
func (b *bench) commit() error {
	for _, args := range []string{"init --quiet", "add --all --force", "commit --quiet --no-verify --no-gpg-sign --message=base"} {
		if _, err := output(b.dir, strings.Fields("git -c user.name=bench -c user.email=bench@example.com "+args)...); err != nil {
			return err
		}
	}
	return nil
}
