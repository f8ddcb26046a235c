package load

import (
	"cmp"
	"fmt"
	"go/build"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/mod/modfile"
)

// Split turns a user's patterns into one query for each module or workspace
// that they reach, since the go command sees only one at a time. No patterns
// mean every module under q.Dir.
func Split(q Query) ([]Query, error) {
	var queries []Query
	add := func(module, pattern string, implicit bool) {
		next := q
		next.Dir, next.Alone = home(module)
		next.Patterns, next.Implicit = nil, implicit
		if filepath.IsAbs(pattern) {
			if rel, err := filepath.Rel(next.Dir, pattern); err == nil {
				pattern = "./" + filepath.ToSlash(rel)
			}
		}
		i := slices.IndexFunc(queries, func(old Query) bool { return old.Dir == next.Dir })
		if i < 0 {
			i, queries = len(queries), append(queries, next)
		}
		queries[i].Patterns = append(queries[i].Patterns, pattern)
	}
	addAll := func(dir string) error {
		modules, err := modulesUnder(dir)
		if err != nil {
			return err
		}
		if module := ModuleOf(dir); module != "" && module != dir {
			add(module, filepath.Join(dir, "..."), true)
		} else if len(modules) == 0 {
			return noModule(dir)
		}
		for _, module := range modules {
			add(module, filepath.Join(module, "..."), true)
		}
		return nil
	}

	if len(q.Patterns) == 0 {
		err := addAll(q.Dir)
		return queries, err
	}
	for _, pattern := range q.Patterns {
		if !build.IsLocalImport(filepath.ToSlash(pattern)) && !filepath.IsAbs(pattern) && !isGoFile(absolute(q.Dir, pattern)) {
			add(cmp.Or(ModuleOf(q.Dir), q.Dir), pattern, false)
			continue
		}
		path := absolute(q.Dir, pattern)
		switch module := ModuleOf(path); {
		case module != "":
			add(module, path, false)
		case filepath.Base(path) == "...":
			if err := addAll(filepath.Dir(path)); err != nil {
				return nil, err
			}
		default:
			return nil, noModule(path)
		}
	}
	return queries, nil
}

func noModule(dir string) error {
	return fmt.Errorf("%s is in no Go module; run resilvet where go.mod is, or make one with `go mod init`", dir)
}

func isGoFile(path string) bool { return strings.HasSuffix(path, ".go") && isFile(path) }

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.IsDir()
}

// ModuleOf returns the root of the module that holds an absolute path, or "".
func ModuleOf(path string) string { return enclosing(path, "go.mod") }

// WorkspaceOf returns the go.work file that governs an absolute folder, or "".
func WorkspaceOf(dir string) string {
	switch file := os.Getenv("GOWORK"); {
	case filepath.IsAbs(file):
		return file
	case file == "" || file == "auto":
		if dir = enclosing(dir, "go.work"); dir != "" {
			return filepath.Join(dir, "go.work")
		}
	}
	return ""
}

// enclosing returns the nearest folder at or above dir that holds the named file.
func enclosing(dir, name string) string {
	for ; !isFile(filepath.Join(dir, name)); dir = filepath.Dir(dir) {
		if dir == filepath.Dir(dir) {
			return ""
		}
	}
	return dir
}

// home returns the folder in which to list a module's packages: that of its
// workspace, or else its own. Alone is set if a workspace leaves it out.
func home(module string) (dir string, alone bool) {
	file := WorkspaceOf(module)
	if file == "" || !isFile(filepath.Join(module, "go.mod")) {
		return module, false
	}
	data, _ := os.ReadFile(file)
	work, err := modfile.ParseWork(file, data, nil)
	if err != nil || len(data) == 0 {
		return module, false // the go command will say what is wrong
	}
	dir = filepath.Dir(file)
	if slices.ContainsFunc(work.Use, func(use *modfile.Use) bool { return absolute(dir, use.Path) == module }) {
		return dir, false
	}
	return module, true
}

// modulesUnder returns the roots of the modules at or under dir.
func modulesUnder(dir string) ([]string, error) {
	var modules []string
	err := fs.WalkDir(os.DirFS(dir), ".", func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return fmt.Errorf("looking for modules in %s: %w", dir, err)
		case entry.IsDir() && path != "." && (hidden(entry.Name()) || entry.Name() == "node_modules"):
			return fs.SkipDir
		case !entry.IsDir() && entry.Name() == "go.mod":
			modules = append(modules, filepath.Join(dir, filepath.Dir(path)))
		}
		return nil
	})
	return modules, err
}

// hidden reports whether "./..." passes over folders of the given name.
func hidden(name string) bool {
	return name == "testdata" || name == "vendor" || name[0] == '.' || name[0] == '_'
}
