package apply

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"

	"golang.org/x/mod/modfile"
	"golang.org/x/mod/module"

	"github.com/resilvet/resilvet/internal/driver"
	"github.com/resilvet/resilvet/internal/driver/load"
)

// AddRuntime makes the module in dir require resilvet's runtime: the one in the
// folder clone, if that is given. Where the module vendors, it vendors the
// packages that fixes import.
func (j *Journal) AddRuntime(ctx context.Context, dir, clone string) error {
	goMod := filepath.Join(dir, "go.mod")
	files := []string{goMod, filepath.Join(dir, "go.sum")}
	if work := load.WorkspaceOf(dir); work != "" {
		files = append(files, work, work+".sum")
	}
	for _, file := range files {
		if err := j.remember(file); err != nil {
			return err
		}
	}
	err := editModule(goMod, func(f *modfile.File) error { return requireClone(f, dir, clone) })
	if err == nil && !driver.RequiresRuntime(goMod, nil) {
		err = errors.Join(goCommand(ctx, dir, "get", driver.RuntimeModule), editModule(goMod, markDirect))
	}
	if err == nil {
		err = j.vendor(ctx, dir, driver.RuntimeModule+"/resil", driver.RuntimeModule+"/idempotency")
	}
	if err != nil {
		return fmt.Errorf("the runtime could not be added: %w", err)
	}
	return nil
}

// requireClone requires the runtime if it is in a folder. The go command would ask the network for its version.
func requireClone(f *modfile.File, dir, clone string) error {
	if clone != "" {
		if err := replaceRuntime(f, dir, clone); err != nil {
			return err
		}
	}
	for _, r := range f.Replace {
		required := slices.ContainsFunc(f.Require, func(have *modfile.Require) bool { return have.Mod.Path == r.Old.Path })
		if r.Old.Path == driver.RuntimeModule && r.New.Version == "" && !required {
			f.AddNewRequire(r.Old.Path, cmp.Or(r.Old.Version, module.ZeroPseudoVersion("")), true)
			return markDirect(f)
		}
	}
	return nil
}

// replaceRuntime points a module at a clone of resilvet, or at its runtime folder.
func replaceRuntime(f *modfile.File, dir, clone string) error {
	for _, folder := range []string{filepath.Join(clone, "runtime"), clone} {
		if text, _ := os.ReadFile(filepath.Join(folder, "go.mod")); modfile.ModulePath(text) != driver.RuntimeModule {
			continue
		}
		if rel, err := filepath.Rel(dir, folder); err == nil {
			if folder = filepath.ToSlash(rel); !modfile.IsDirectoryPath(folder) {
				folder = "./" + folder
			}
		}
		return f.AddReplace(driver.RuntimeModule, "", folder, "")
	}
	return fmt.Errorf("%s is no clone of resilvet", clone)
}

// markDirect drops the "indirect" that go get writes, since nothing imports the runtime yet.
func markDirect(f *modfile.File) error {
	var all []*modfile.Require
	for _, r := range f.Require {
		all = append(all, &modfile.Require{Mod: r.Mod, Indirect: r.Indirect && r.Mod.Path != driver.RuntimeModule})
	}
	err := f.DropRequire(driver.RuntimeModule) // so that it joins the direct ones
	f.Cleanup()
	f.SetRequireSeparateIndirect(all)
	return err
}

func editModule(file string, change func(*modfile.File) error) error {
	text, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	f, err := modfile.Parse(file, text, nil)
	if err != nil {
		return err
	}
	if err := change(f); err != nil {
		return err
	}
	f.Cleanup()
	return replace(file, modfile.Format(f.Syntax))
}

// Vendor brings the vendor folder of the module in dir up to date, if it has one.
func (j *Journal) Vendor(ctx context.Context, dir string) error { return j.vendor(ctx, dir) }

// vendor also takes packages that nothing imports yet.
func (j *Journal) vendor(ctx context.Context, dir string, packages ...string) error {
	root, verb := dir, "mod"
	if work := load.WorkspaceOf(dir); work != "" {
		root, verb = filepath.Dir(work), "work"
	}
	vendor := filepath.Join(root, "vendor")
	if _, err := os.Stat(filepath.Join(vendor, "modules.txt")); err != nil {
		return nil
	}
	// The go command empties the folder first, so it is given another.
	tmp, err := os.MkdirTemp(root, ".resilvet")
	if err != nil {
		return err
	}
	j.trash = append(j.trash, tmp)
	fresh, old := filepath.Join(tmp, "new"), filepath.Join(tmp, "old")
	source, overlay := filepath.Join(tmp, "imports.go"), filepath.Join(tmp, "overlay.json")
	text := "package imports\n"
	for _, pkg := range packages {
		text += fmt.Sprintf("import _ %q\n", pkg)
	}
	index, err := json.Marshal(map[string]map[string]string{"Replace": {filepath.Join(dir, "resilvet-imports", "imports.go"): source}})
	if err := errors.Join(err, os.WriteFile(source, []byte(text), 0o666), os.WriteFile(overlay, index, 0o666)); err != nil {
		return err
	}
	if err := goCommand(ctx, dir, verb, "vendor", "-overlay", overlay, "-o", fresh); err != nil {
		return err
	}
	if err := j.rename(vendor, old); err != nil {
		return err
	}
	return j.rename(fresh, vendor)
}

func (j *Journal) rename(from, to string) error {
	err := os.Rename(from, to)
	if err == nil {
		j.undo = append(j.undo, func() error { return os.Rename(to, from) })
	}
	return err
}

func goCommand(ctx context.Context, dir string, args ...string) error {
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Dir = dir
	if out, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("go %s: %w: %s", args[0], err, bytes.TrimSpace(out))
	}
	return nil
}
