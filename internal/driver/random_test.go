package driver

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"text/template"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/tools/txtar"

	"github.com/resilvet/resilvet/internal/config"
	"github.com/resilvet/resilvet/internal/driver/load"
	"github.com/resilvet/resilvet/internal/testtree"
)

var (
	seed   = flag.Uint64("seed", 1, "seed of the random edits")
	rounds = flag.Int("rounds", 1, "how many times to make each random edit")
)

// shop is a program with switches. Flipping one is an edit, most often far from
// the finding that it changes.
var shop = template.Must(template.New("").Parse(`-- go.mod --
module example.com/shop

go {{if .olderGo}}1.23{{else}}1.27{{end}}

require example.com/again v0.0.0

replace example.com/again => ./{{if .replace}}once{{else}}again{{end}}
-- again/go.mod --
module example.com/again
-- again/again.go --
package again

func Do(f func() error) (err error) {
	for i := 0; i < {{if .attempts}}5{{else}}3{{end}}; i++ {
		if err = f(); err == nil {
			return nil
		}
	}
	return err
}
-- once/go.mod --
module example.com/again
-- once/once.go --
package again

func Do(f func() error) error { return f() }
-- wire/wire.go --
package wire

import "net/http"
{{if .comment}}
// Lines move.
{{end}}
const Method = "{{if .constant}}PUT{{else}}POST{{end}}"

type Receipt struct{ Total {{if .breaking}}string{{else}}int{{end}} }

var client = &http.Client{ {{if .timeout}}Timeout: 5e9{{end}} }

func Send(url string{{if .signature}}, _ ...int{{end}}) (Receipt, error) {
	req, err := http.NewRequest(Method, url, nil)
	if err != nil {
		return Receipt{}, err
	}
	{{if .body}}req.Header.Set("Idempotency-Key", url){{end}}
	req.Header.Set("X-Once", url)
	_, err = client.Do(req)
	return Receipt{}, err
}
-- pay/pay.go --
package pay

import "example.com/shop/wire"

{{if .directive}}//resilvet:idempotent{{end}}
func Charge(url string) (wire.Receipt, error) { return wire.Send(url) }
-- app/app.go --
package app

import (
	"example.com/again"
	"example.com/shop/pay"
	{{if .imports}}_ "container/ring"{{end}}
)

func Checkout(url string) (total int, err error) {
	{{if .ignore}}//resilvet:ignore unsaferetry the test says so{{end}}
	err = again.Do(func() error {
		receipt, err := pay.Charge(url)
		total = receipt.Total
		return err
	})
	return total, err
}
-- app/tagged.go --
//go:build {{if .constraint}}!{{end}}live

package app

import "net/http"

func Probe(url string) (*http.Response, error) { return http.Get(url) }
{{if .file}}` + testtree.Fault("pay/fetch.go", "pay") + `{{end}}
{{if not .deleted}}` + testtree.Fault("wire/fetch.go", "wire") + `{{end}}
{{if not .gone}}` + testtree.Fault("old/fetch.go", "old") + `{{end}}
{{if .folder}}` + testtree.Fault("deep/er/fetch.go", "er") + `{{end}}
` + testtree.Fault("pay/fetch_test.go", "pay_test")))

var switches = strings.Fields(`olderGo replace attempts comment constant breaking timeout signature body
	directive imports ignore constraint file deleted folder gone tags tests settings checks patterns`)

func TestRandomEditsGiveTheUncachedResult(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(*seed, 0))
	dir := testtree.New(t, "")
	on, outcomes := map[string]bool{}, map[string]bool{}
	var (
		session Session
		old     []txtar.File
	)
	for range *rounds {
		for _, i := range random.Perm(len(switches)) {
			// Broken code hides other differences, so it lasts for one step.
			on["breaking"], on[switches[i]] = false, !on[switches[i]]
			var text strings.Builder
			require.NoError(t, shop.Execute(&text, on))
			for _, file := range old {
				require.NoError(t, os.Remove(filepath.Join(dir, file.Name)))
			}
			testtree.Write(t, dir, text.String())
			old = txtar.Parse([]byte(text.String())).Files

			opts := options(dir)
			opts.Patterns, opts.Config = []string{"./..."}, &config.Config{Tests: on["tests"]}
			if on["tags"] {
				opts.Tags = "live"
			}
			if on["settings"] {
				opts.Config.KeyHeaders = []string{"X-Once"}
			}
			if on["checks"] {
				opts.Rules = opts.Rules[:3]
			}
			var asked []string
			for _, file := range old {
				asked = append(asked, filepath.Join(dir, file.Name))
			}
			if on["patterns"] {
				opts.Patterns = []string{"./app"}
				asked = slices.DeleteFunc(asked, func(file string) bool { return filepath.Dir(file) != filepath.Join(dir, "app") })
			}

			cached, _ := outcome(t, opts)
			session.Rescan()
			resident, err := session.Analyse(t.Context(), opts, asked)
			require.NoError(t, err)
			resident.Checked = 0
			opts.Cache = nil
			uncached, _ := outcome(t, opts)
			require.Equal(t, uncached, cached, "after %s, with %v", switches[i], on)
			require.Equal(t, uncached, resident, "after %s, with %v", switches[i], on)
			require.Equal(t, on["breaking"], len(uncached.Problems) > 0, "%v", uncached.Problems)
			outcomes[fmt.Sprint(len(uncached.Findings), uncached.Calls, uncached.Problems)] = true
		}
	}
	assert.Greater(t, len(outcomes), 3, "the edits change the result")
}

func TestFactsAreEqualToTheByte(t *testing.T) {
	t.Parallel()
	var text strings.Builder
	require.NoError(t, shop.Execute(&text, map[string]bool{"gone": true})) // so that app leads to every package
	facts := func(pattern string) map[string]string {
		opts := options(testtree.New(t, text.String()))
		opts.Patterns = []string{pattern}
		graph, err := load.List(t.Context(), opts.query(), nil)
		require.NoError(t, err)
		p := newProgram(graph, nil)
		require.NoError(t, p.analyse(t.Context(), opts, nil, new(Report)))
		facts := map[string]string{}
		for _, u := range p.units {
			if u.fact != nil {
				data, err := u.fact.MarshalBinary()
				require.NoError(t, err)
				facts[u.Path] = fmt.Sprintf("%x", sha256.Sum256(data))
			}
		}
		return facts
	}
	// The folder differs, and so does whether a package was asked for.
	want := facts("./...")
	assert.Subset(t, slices.Collect(maps.Keys(want)), []string{"example.com/again", "example.com/shop/wire", "example.com/shop/app"})
	assert.Equal(t, want, facts("./app"))
}
