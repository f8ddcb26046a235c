package skeleton

import (
	"fmt"
	"go/ast"
	"go/build"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const awkward = `// Package p has a { in its comment.
package p /* and a
line break */

const (
	Brace  = '{'
	Quote  = '\''
	Slash  = '\\'
	Text   = "}\" // not a comment"
	Raw    = ` + "`{\\`" + `
	Half   = 7 / 2 /*/ still a comment */ / 1
	Length = len([...]string{"a", "}", "c"})
)

type mystruct struct {
	Inner struct /* { */ {
		N [len([2]int{1, 2})]int ` + "`json:\"{\"`" + `
	}
}

type Number interface{ ~int | ~[]struct{ X int } }

var (
	Table   = map[string]mystruct{"a": {}, "b": {}}
	Value   = mystruct{Inner: Table["a"].Inner}
	Counted = [ ... ]struct{ A [2]int }{{A: [2]int{1}}, 5: {}}
	Keyed   = [...]int{Half: 1, 2}
	Summed  = [...]int{1 + 2: 1}
	Mixed   = [...]any{
		0x4: max(1, 2), "a:b"[1:], // one, two
		1: 'c',
	}
	None    = [...]int{}
	Called  = func() int { return 1 }()
	Empty   = struct{}{}
)

func Variadic(xs ...[]int) interface{ M() } {
	const hidden = "{"
	return nil
}

func (m *mystruct) Generic(f func(struct{ A int })) (r map[string]struct{}) { // }
	return
}
`

// declared describes each object of a file, with its line.
func declared(t *testing.T, src []byte) []string {
	t.Helper()
	fset := token.NewFileSet()
	file, err := parser.ParseFile(fset, "p.go", src, 0)
	require.NoError(t, err, "%s", src)
	pkg, err := (&types.Config{IgnoreFuncBodies: true}).Check("p", fset, []*ast.File{file}, nil)
	require.NoError(t, err)
	var objects []string
	for _, name := range pkg.Scope().Names() {
		obj := pkg.Scope().Lookup(name)
		objects = append(objects, fmt.Sprint(fset.Position(obj.Pos()).Line, obj))
		if constant, ok := obj.(*types.Const); ok {
			objects = append(objects, constant.Val().ExactString())
		}
	}
	return objects
}

func TestStripKeepsTypesAndLines(t *testing.T) {
	for _, src := range []string{awkward, "\ufeff" + strings.ReplaceAll(awkward, "\n", "\r\n")} {
		stripped := Strip([]byte(src))
		assert.Equal(t, declared(t, []byte(src)), declared(t, stripped))
		for _, gone := range []string{"hidden", "still a comment", `"b"`, "Inner:", "0x4"} {
			assert.NotContains(t, string(stripped), gone)
		}
	}
}

func TestStripSurvivesAnyCut(t *testing.T) {
	for i := range awkward {
		assert.NotPanics(t, func() { Strip([]byte(awkward[:i])) }, awkward[:i])
	}
}

func TestStripKeepsTheDeclarationsOfRealCode(t *testing.T) {
	files, err := filepath.Glob(filepath.Join(build.Default.GOROOT, "src", "go", "*", "*.go"))
	require.NoError(t, err)
	require.NotEmpty(t, files)
	lines := func(src []byte) map[string]int {
		fset := token.NewFileSet()
		file, err := parser.ParseFile(fset, "", src, parser.SkipObjectResolution)
		require.NoError(t, err)
		lines := map[string]int{}
		for name, id := range Declarations(file) {
			lines[name] = fset.PositionFor(id.Pos(), false).Line
		}
		return lines
	}
	for _, file := range files {
		src, err := os.ReadFile(file)
		require.NoError(t, err)
		assert.Equal(t, lines(src), lines(Strip(src)), file)
	}
}

func TestDropTablesTakesOnlyPlainData(t *testing.T) {
	rows := strings.Repeat("{Lo: 0x1F, Name: \"}\", On: true}, // a row\n", 100)
	const head = "package p\n\ntype row struct{ Lo int; Name string; On bool }\n\nconst low = 1\n\n"
	for decl, dropped := range map[string]bool{
		"var Table = []row{\n" + rows + "}":                                        true,
		"var Nested = struct{ Lo int; R []row }{low, []row{\n" + rows + "}}":       true,
		"func F() []row { return []row{\n" + rows + "} }":                          true,
		"var Counted = [...]row{\n" + rows + "}":                                   false,
		"var Far = [...]struct {\nLo int\nName string\nOn bool\n}{\n" + rows + "}": false,
		"var Typed = []row{row{},\n" + rows + "}":                                  true,
		"var Named = []row{\n" + rows + "{Lo: low}}":                               false,
		"var Codes = []int{500, 0x1F, 503}":                                        false,
	} {
		src := []byte(head + decl + "\n\nvar Last = 0\n" + strings.Repeat("\n", minTable))
		got := DropTables(src)
		assert.Equal(t, declared(t, src), declared(t, got))
		assert.Equal(t, dropped, !strings.Contains(string(got), "0x1F"), decl[:12])
	}
}
