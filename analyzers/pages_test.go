package analyzers

import (
	"fmt"
	"go/format"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/tools/go/packages"

	"github.com/resilvet/resilvet/analyzers/directive"
)

// pageImports are the packages that the code on a page may use without importing them.
var pageImports = []string{
	"bytes", "context", "database/sql", "errors", "io", "log", "math/rand/v2", "net/http", "time",
	"github.com/cenkalti/backoff/v5", "github.com/google/uuid", "github.com/redis/go-redis/v9",
	"github.com/sony/gobreaker/v2", "golang.org/x/time/rate",
}

// codeUnder returns the block of Go in a section of a page.
func codeUnder(t *testing.T, page, heading string) string {
	t.Helper()
	_, section, _ := strings.Cut(page, "\n## "+heading+"\n")
	section, _, _ = strings.Cut(section, "\n## ")
	_, code, _ := strings.Cut(section, "```go\n")
	code, _, closed := strings.Cut(code, "```")
	require.True(t, closed, "no code under %q", heading)
	return code
}

// addExample compiles the code of a page, whose lines keep their numbers.
func (p program) addExample(t *testing.T, name, code string) *packages.Package {
	t.Helper()
	formatted, err := format.Source([]byte(code))
	require.NoError(t, err)
	assert.Equal(t, string(formatted), code)
	header := "package example; "
	for _, path := range pageImports {
		require.Contains(t, p, path, "no fixture imports it")
		if regexp.MustCompile(`\b` + p[path].Name + `\.[A-Z]`).MatchString(code) {
			header += fmt.Sprintf("import %q; ", path)
		}
	}
	return p.add(t, fixtureModule+name, map[string]string{name + ".go": header + code})
}

func TestPages(t *testing.T) {
	p := fixtureProgram(t)
	for _, r := range All {
		t.Run(r.Name, func(t *testing.T) {
			assert.Regexp(t, `^# [a-z]+\n\n[A-Z][^\n.]+\.\n\n`, r.Doc)
			for _, heading := range []string{"The incident", "What it reports", "What it leaves alone", "Suppressing it"} {
				assert.Contains(t, r.Doc, "\n## "+heading+"\n")
			}
			assert.Equal(t, r.Advice, strings.Contains(r.Doc, "off by default"))

			// The wrong code has no other fault, and the right code trades it for none.
			rules, err := Select([]string{"default", r.Name})
			require.NoError(t, err)
			check := func(name, code string) []verdict {
				pkg := p.addExample(t, name, code)
				return judge(t, rules, pkg)[pkg]
			}
			wrong := codeUnder(t, r.Doc, "Wrong")
			lines := strings.Split(wrong, "\n")
			marked := slices.IndexFunc(lines, func(line string) bool { return strings.HasSuffix(line, "// reported") })
			assert.Equal(t, []verdict{{r.Name, marked + 1}}, check("wrong", wrong))
			assert.Empty(t, check("right", codeUnder(t, r.Doc, "Right")))
			if r != directive.Rule {
				ignore := strings.TrimSpace(codeUnder(t, r.Doc, "Suppressing it"))
				assert.Empty(t, check("suppressed", strings.Replace(wrong, "// reported", ignore, 1)))
			}
		})
	}
}
