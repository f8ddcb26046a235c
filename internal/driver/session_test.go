package driver

import (
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/resilvet/resilvet/internal/testtree"
)

// scattered has faults whose evidence is in other files than their findings.
const scattered = testtree.Module + `-- client.go --
package shop

import "net/http"

type API struct{ hc *http.Client }

func New() *API { return &API{hc: &http.Client{}} }
-- stock.go --
package shop

import "net/http"

func (a *API) Stock() (*http.Response, error) { return a.hc.Get("https://shop.example.com/stock") }
-- charge.go --
package shop

import "net/http"

type card struct{ hc *http.Client }

func (c card) Charge() error { return retry(c) }

func (c card) send() error {
	_, err := c.hc.Post("https://shop.example.com/charges", "", nil)
	return err
}
-- retry.go --
package shop

func retry(s interface{ send() error }) (err error) {
	for range 3 {
		if err = s.send(); err == nil {
			break
		}
	}
	return err
}
-- plain.go --
package shop

func Total(a, b int) int { return a + b }
`

func TestSessionFindsInOneFileWhatARunDoes(t *testing.T) {
	opts := options(testtree.New(t, scattered))
	whole, _ := outcome(t, opts)
	require.GreaterOrEqual(t, len(whole.Findings), 3)

	var session Session
	for _, name := range []string{"client.go", "stock.go", "charge.go", "retry.go", "plain.go"} {
		file := filepath.Join(opts.Dir, name)
		elsewhere := func(f Finding) bool { return f.File != file }
		part, err := session.Analyse(t.Context(), opts, []string{file})
		require.NoError(t, err)
		assert.ElementsMatch(t, slices.DeleteFunc(slices.Clone(whole.Findings), elsewhere), slices.DeleteFunc(part.Findings, elsewhere), name)
		if name == "plain.go" {
			assert.Empty(t, part.Calls, "nothing leads to this file, so nothing is run")
		}
	}
}
