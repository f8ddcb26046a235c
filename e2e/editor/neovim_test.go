//go:build integration

// Package editor runs the language server in a real editor.
package editor

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/resilvet/resilvet/e2e/internal/harness"
)

const source = `package shop

import "net/http"

var Name, Client = "é支💳", &http.Client{}
`

func TestNeovimAppliesAFix(t *testing.T) {
	for name, newline := range map[string]string{"LF": "\n", "CRLF": "\r\n"} {
		t.Run(name, func(t *testing.T) {
			home := t.TempDir()
			p := harness.New(t, harness.Files{"go.mod": harness.Module(""), "shop.go": strings.ReplaceAll(source, "\n", newline)}).In(".",
				"PATH="+filepath.Dir(harness.Tool(t, "resilvet"))+string(os.PathListSeparator)+os.Getenv("PATH"),
				"XDG_STATE_HOME="+home, "XDG_DATA_HOME="+home)

			out := p.Must("nvim", "--clean", "--headless", "-l", harness.Root("e2e/editor/testdata/fix.lua"), harness.Root("editors/neovim"), "shop.go")
			assert.Regexp(t, `^resilvet bareclient at &?http.Client\{\}$`, out)

			fixed := p.Read("shop.go")
			assert.Contains(t, fixed, `"é支💳", &http.Client{Timeout: `)
			assert.Equal(t, strings.Count(fixed, "\n"), strings.Count(fixed, newline))
			p.Must("go", "build", "./...")
			assert.Equal(t, harness.Result{}, p.Resilvet())
		})
	}
}
