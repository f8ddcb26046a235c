package gate

import (
	"context"
	"go/parser"
	"go/token"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/resilvet/resilvet/internal/baseline"
	"github.com/resilvet/resilvet/internal/driver/skeleton"
)

// moves holds the declarations that a folder has at the base or now, but not at
// both times. A renamed or moved declaration is one that went and one that came,
// and so is each declaration of a renamed folder, whether or not git knows yet.
type moves struct {
	declarations map[declaration]bool
	// words holds the parts of their names.
	words map[string]bool
	// from holds the folders that lost a declaration.
	from map[string]bool
}

// A declaration is "Name" or "Type.Method" in a folder of the repository.
type declaration struct{ dir, name string }

// findMoves compares the work tree with a snapshot of the base.
func (b *Base) findMoves(ctx context.Context, copied repository) (moves, error) {
	m := moves{map[declaration]bool{}, map[string]bool{}, map[string]bool{}}
	// Unlike git diff, this never refreshes the index.
	changed, err := b.repo.list(ctx, "diff-index", "-z", "--name-only", "--no-renames", b.commit, "--", "*.go")
	if err != nil {
		return m, err
	}
	untracked, err := b.repo.list(ctx, "ls-files", "-z", "--others", "--exclude-standard", "--", "*.go")
	if err != nil {
		return m, err
	}
	files := slices.DeleteFunc(append(changed, untracked...), func(file string) bool {
		return strings.Contains("/"+file, "/vendor/") || strings.Contains("/"+file, "/testdata/")
	})
	before, after := copied.declarations(files), b.repo.declarations(files)
	for d := range before {
		if !after[d] {
			m.add(d)
			m.from[d.dir] = true
		}
	}
	for d := range after {
		if !before[d] {
			m.add(d)
		}
	}
	return m, nil
}

func (m moves) add(d declaration) {
	m.declarations[d] = true
	for word := range strings.SplitSeq(d.name, ".") {
		m.words[word] = true
	}
}

// declarations returns what the files declare, their packages' names included.
func (r repository) declarations(files []string) map[declaration]bool {
	all := map[declaration]bool{}
	for _, file := range files {
		// A file is missing on one side, or may not parse: take what there is.
		syntax, _ := parser.ParseFile(token.NewFileSet(), filepath.Join(string(r), file), nil, parser.SkipObjectResolution)
		if syntax == nil {
			continue
		}
		dir := filepath.Dir(file)
		all[declaration{dir, syntax.Name.Name}] = true
		for name := range skeleton.Declarations(syntax) {
			all[declaration{dir, name}] = true
		}
	}
	return all
}

var (
	word = regexp.MustCompile(`[\pL_][\pL\pN_]*`)
	// qualifier matches the import path in "example.com/shop/pay.Charge".
	qualifier = regexp.MustCompile(`[\w.~-]+(/[\w.~-]+)+\.`)
)

// blur returns the entries without the names and places that may have moved. A
// fault in a declaration that stayed is still tied to it, so that mending one
// function never excuses the same fault in another.
func (m moves) blur(entries []baseline.Entry) []baseline.Entry {
	blurWords := func(text string) string {
		return word.ReplaceAllStringFunc(text, func(w string) string {
			if m.words[w] {
				return "_"
			}
			return w
		})
	}
	blurred := slices.Clone(entries)
	for i := range blurred {
		e := &blurred[i]
		if m.declarations[declaration{e.Package, e.Func}] {
			e.Package, e.Func = "", ""
		}
		e.Subject, e.Code = blurWords(qualifier.ReplaceAllString(e.Subject, "")), blurWords(e.Code)
	}
	return blurred
}
