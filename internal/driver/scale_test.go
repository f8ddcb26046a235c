package driver

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/resilvet/resilvet/internal/driver/load"
	"github.com/resilvet/resilvet/internal/testtree"
)

// sender starts a package with a function, send, that makes one call.
func sender(name string) string {
	return fmt.Sprintf(`-- %s/send.go --
package %[1]s

import (
	"net/http"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func send(url string) error {
	resp, err := client.Post(url, "text/plain", nil)
	if err != nil {
		return err
	}
	return resp.Body.Close()
}
-- %[1]s/code.go --
package %[1]s
`, name)
}

// retry returns a function that tries a call three times.
func retry(name, call string) string {
	return "\nfunc " + name + "(url string) (err error) {\n\tfor range 3 {\n\t\tif err = " + call + "; err == nil {\n\t\t\treturn nil\n\t\t}\n\t}\n\treturn err\n}\n"
}

// each joins the texts for 1 to n.
func each(n int, text func(i int) string) string {
	var all strings.Builder
	for i := 1; i <= n; i++ {
		all.WriteString(text(i))
	}
	return all.String()
}

// axes lists the ways in which code grows. Each has a small size, and the text
// of a module of any size.
var axes = []struct {
	name string
	size int
	code func(n int) string
}{
	{"packages_side_by_side", 50, func(n int) string {
		return each(n, func(i int) string { return sender(fmt.Sprint("p", i)) + retry("Do", "send(url)") }) +
			"-- all/all.go --\npackage all\n" + each(n, func(i int) string { return fmt.Sprintf("import \"example.com/shop/p%d\"\n", i) }) +
			each(n, func(i int) string { return fmt.Sprintf("func Do%d(url string) error { return p%[1]d.Do(url) }\n", i) })
	}},
	{"packages_in_a_chain", 50, func(n int) string {
		return sender("p0") + retry("Do", "send(url)") + each(n, func(i int) string {
			return fmt.Sprintf("-- p%d/code.go --\npackage p%[1]d\nimport \"example.com/shop/p%d\"\nfunc Do(url string) error { return p%[2]d.Do(url) }\n", i, i-1)
		})
	}},
	{"functions", 200, func(n int) string {
		return sender("p") + each(n, func(i int) string { return retry(fmt.Sprint("Do", i), fmt.Sprintf(`send(url + "/%d")`, i)) })
	}},
	{"branches", 100, func(n int) string {
		return sender("p") + retry("Do", "pick(url)") + "func pick(url string) error {\n" + each(n, func(i int) string {
			return fmt.Sprintf("if url[%d] == '/' {\nif err := send(url); err != nil {\nreturn err\n}\nurl += \"%[1]d\"\n}\n", i)
		}) + "return nil\n}\n"
	}},
	{"depth_of_calls", 200, func(n int) string {
		return sender("p") + "func f0(url string) error { return send(url) }\n" + retry("Do", fmt.Sprintf("f%d(url)", n)) +
			each(n, func(i int) string { return fmt.Sprintf("func f%d(url string) error { return f%d(url) }\n", i, i-1) })
	}},
	{"mutual_recursion", 20, func(n int) string {
		return sender("p") + each(n, func(i int) string {
			return fmt.Sprintf("func F%d(url string) error {\nif send(url) != nil {\nreturn F%d(url)\n}\nreturn F%d(url[1:])\n}\n", i, i%n+1, i*7%n+1)
		})
	}},
	{"nested_retries", 3, func(n int) string {
		return sender("p") + retry("f0", "send(url)") + fmt.Sprintf("func Do(url string) error { return f%d(url) }\n", n) +
			each(n, func(i int) string { return retry(fmt.Sprint("f", i), fmt.Sprintf("f%d(url)", i-1)) })
	}},
}

// BenchmarkScale analyses modules of two sizes along each axis. The second of
// each pair should cost about ten times the first, or less.
func BenchmarkScale(b *testing.B) {
	for _, axis := range axes {
		for _, n := range []int{axis.size, 10 * axis.size} {
			b.Run(fmt.Sprint(axis.name, "/", n), func(b *testing.B) {
				// What every run pays would hide the growth, so the packages are listed
				// once, and a session keeps the standard library.
				opts := options(testtree.New(b, testtree.Module+axis.code(n)+"-- std.go --\npackage shop\nimport (_ \"net/http\"; _ \"time\")\n"))
				opts.Patterns, opts.Cache = []string{"./..."}, nil
				graph, err := load.List(b.Context(), opts.query(), nil)
				require.NoError(b, err)
				p := newProgram(graph, nil)
				require.NoError(b, p.analyse(b.Context(), opts, []string{filepath.Join(opts.Dir, "std.go")}, new(Report)))
				b.ReportAllocs()
				for b.Loop() {
					for _, u := range p.units {
						if u.local {
							u.state, u.words = state{}, words{}
						}
					}
					report := new(Report)
					require.NoError(b, p.analyse(b.Context(), opts, nil, report))
					require.Empty(b, report.Problems)
					require.NotEmpty(b, report.Calls)
				}
			})
		}
	}
}
