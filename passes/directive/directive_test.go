package directive

import (
	"go/ast"
	"go/parser"
	"go/token"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func parseSource(t *testing.T, source string) (*ast.File, []*Directive) {
	t.Helper()
	fset := token.NewFileSet()
	file, err := parser.ParseFile(fset, "a.go", source, parser.ParseComments)
	require.NoError(t, err)
	return file, Parse(fset, file)
}

func TestWords(t *testing.T) {
	for comment, want := range map[string]*Directive{
		"//resilvet:ignore a it is safe":      {Verb: Ignore, Rules: []string{"a"}, Reason: "it is safe"},
		"//resilvet:ignore\ta,b  see x://y/z": {Verb: Ignore, Rules: []string{"a", "b"}, Reason: "see x://y/z"},
		"//resilvet:ignore a, b it is safe":   {Verb: Ignore, Rules: []string{"a", "b"}, Reason: "it is safe"},
		"//resilvet:ignore a // a remark":     {Verb: Ignore, Rules: []string{"a"}},
		"//resilvet:ignore":                   {Verb: Ignore},
		"// resilvet:ignore a why":            {Verb: Ignore, Rules: []string{"a"}, Reason: "why", Spaced: true},
		"//\tresilvet:ignore a why":           {Verb: Ignore, Rules: []string{"a"}, Reason: "why", Spaced: true},
		"//resilvet:idempotent":               {Verb: Idempotent},
		"//resilvet:nonidempotent id":         {Verb: NonIdempotent, Key: "id"},
		"//resilvet:other":                    {Verb: "other"},
		"//resilvet:":                         {},
		"// resilvet: a linter":               nil,
		"// see //resilvet:ignore a why":      nil,
		"/*resilvet:ignore a why*/":           nil,
		"//":                                  nil,
	} {
		assert.Equal(t, want, withoutComment(parse(&ast.Comment{Text: comment})), comment)
	}
}

func withoutComment(d *Directive) *Directive {
	if d != nil {
		d.Comment = nil
	}
	return d
}

// In each source, the ignore # covers every name "in" and no name "out".
func TestExtent(t *testing.T) {
	for name, source := range map[string]string{
		"its own line":          "package p\nfunc f() {\nout()\nin() #\nout()\n}",
		"the next line":         "package p\nfunc f() {\nout()\n#\nin(); in()\nout()\n}",
		"past other comments":   "package p\nfunc f() {\n#\n// more\nin()\nout()\n}",
		"not past a blank line": "package p\nfunc f() {\n#\n\nout()\n}",
		"a statement":           "package p\nfunc f() {\n#\nif in {\nin()\n} else {\nin()\n}\nout()\n}",
		"from a header":         "package p\nfunc f() {\nfor { #\nin()\n}\nout()\n}",
		"an argument":           "package p\nvar _ = out(\n#\nin(\nin,\n),\nout,\n)",
		"a function":            "package p\n// Doc.\n//\n#\nfunc f() {\nin()\n}\nvar out int",
		"a group":               "package p\n#\nvar (\nin int\n)\nvar out int",
		"a file":                "#\npackage p\n\nvar in int\n",
		"the last line":         "package p\nvar out int\n#\nvar in int",
		"nothing":               "package p\nvar out int\n#",
		"renumbered lines":      "package p\n//line other.y:90\nvar out int\n#\nvar in int\nvar out int",
	} {
		source = strings.Replace(source, "#", "//resilvet:ignore rule reason", 1)
		for _, saved := range []string{source, "\uFEFF" + strings.ReplaceAll(source, "\n", "\r\n")} {
			file, all := parseSource(t, saved)
			require.Len(t, all, 1, name)
			assert.Equal(t, "reason", all[0].Reason, name)
			for node := range ast.Preorder(file) {
				if id, ok := node.(*ast.Ident); ok && (id.Name == "in" || id.Name == "out") {
					assert.Equal(t, id.Name == "in", all[0].Suppresses(id.Pos()), "%s: offset %d of %q", name, id.Pos()-1, saved)
				}
			}
		}
	}
}

func TestFaultyIgnoreSuppressesNothing(t *testing.T) {
	for _, comment := range []string{"//resilvet:ignore rule", "// resilvet:ignore rule reason", "//resilvet:skip rule reason"} {
		file, all := parseSource(t, "package p\n"+comment+"\nvar v int\n")
		require.Len(t, all, 1)
		assert.False(t, all[0].Suppresses(file.Decls[0].Pos()), comment)
	}
}

func TestDeclaredFunction(t *testing.T) {
	for source, want := range map[string]string{
		"#\nfunc F() {}":                        "F",
		"// Doc.\n#\n// More.\nfunc (T) M() {}": "M",
		"type I interface {\nA()\n#\nB()\n}":    "B",
		"type I interface {\nA() #\nB()\n}":     "A",
		"type I interface {\n#\nEmbedded\n}":    "",
		"type S struct {\n#\nF func()\n}":       "",
		"#\n\nfunc F() {}":                      "",
		"func F() {\n#\n}":                      "",
	} {
		_, all := parseSource(t, "package p\n"+strings.Replace(source, "#", "//resilvet:idempotent", 1))
		require.Len(t, all, 1)
		var name string
		if all[0].Func != nil {
			name = all[0].Func.Name
		}
		assert.Equal(t, want, name, source)
	}
}
