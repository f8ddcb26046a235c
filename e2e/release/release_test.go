//go:build integration

// Package release_test installs resilvet from a tagged copy of this checkout.
package release_test

import (
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.yaml.in/yaml/v3"

	h "github.com/resilvet/resilvet/e2e/internal/harness"
)

const (
	module  = "github.com/resilvet/resilvet"
	version = "v0.1.0"
)

// tagged returns a repository with the files of this checkout, tagged as a
// release is.
func tagged(t *testing.T) *h.Project {
	t.Helper()
	files := h.Files{}
	names := h.At(t, h.Root()).Git("-c", "safe.directory=*", "ls-files", "-z", "--cached", "--others", "--exclude-standard")
	for name := range strings.SplitSeq(names, "\x00") {
		if data, err := os.ReadFile(h.Root(name)); err == nil { // it may be deleted and not yet committed
			files[name] = string(data)
		}
	}
	p := h.New(t, files)
	p.Git("remote", "add", "origin", "https://"+module)
	p.Git("tag", version)
	p.Git("tag", "runtime/"+version)
	return p
}

// lints checks that an installed binary knows its version and finds a fault.
func lints(t *testing.T, resilvet string) {
	t.Helper()
	p := h.New(t, h.Files{"go.mod": h.Module(""), "a.go": h.Package("a", h.Fault("Get"))})
	assert.Contains(t, p.Must(resilvet, "version"), "resilvet "+version+",")
	r := p.Run(resilvet)
	assert.Equal(t, 1, r.Code, r.Err)
	assert.Equal(t, []string{"a.go:5"}, r.Places())
}

func TestGoInstall(t *testing.T) {
	t.Parallel()
	repo, bin := tagged(t), t.TempDir()
	// The made-up release must not stay in the real module cache, which serves
	// the dependencies.
	downloads := filepath.Join(repo.Must("go", "env", "GOMODCACHE"), "cache", "download")
	p := repo.In(t.TempDir(),
		"GOBIN="+bin, "GOMODCACHE="+t.TempDir(), "GOFLAGS=-modcacherw "+h.QuickBuild, "GONOPROXY="+module, "GOSUMDB=off",
		"GOPROXY=file://"+downloads+","+repo.Must("go", "env", "GOPROXY"),
		"GIT_CONFIG_COUNT=1", "GIT_CONFIG_KEY_0=url.file://"+repo.Dir+".insteadOf", "GIT_CONFIG_VALUE_0=https://"+module)

	p.Must("go", "install", module+"/cmd/resilvet@"+version)
	lints(t, filepath.Join(bin, "resilvet"))

	p.Write(h.Files{"go.mod": h.Module(""), "main.go": `package main

import (
	"fmt"

	"` + module + `/runtime/resil"
)

func main() { fmt.Printf("%T", resil.Retry{}) }
`})
	p.Must("go", "get", module+"/runtime@"+version)
	assert.Equal(t, "resil.Retry", p.Must("go", "run", "."))
	assert.Equal(t, "example.com/shop\n"+module+"/runtime "+version, p.Must("go", "list", "-m", "all"), "the runtime brings no other module")
}

func TestArchives(t *testing.T) {
	t.Parallel()
	p := tagged(t)
	p.Must("goreleaser", "check")

	// Each target compiles the standard library anew, so one of each system will do.
	archives := map[string]string{"linux_" + runtime.GOARCH: ".tar.gz", "darwin_arm64": ".tar.gz", "windows_amd64": ".zip"}
	var config map[string]any
	require.NoError(t, yaml.Unmarshal([]byte(p.Read(".goreleaser.yml")), &config))
	build := config["builds"].([]any)[0].(map[string]any)
	targets := slices.Collect(maps.Keys(archives))
	require.Subset(t, build["targets"], targets)
	build["targets"] = targets
	fewer, err := yaml.Marshal(config)
	require.NoError(t, err)
	p.Write(h.Files{"../fewer.yml": string(fewer)})
	p.In(p.Dir, "GOFLAGS="+h.QuickBuild).Must("goreleaser", "release", "--config=../fewer.yml", "--skip=publish,announce")

	for target, ext := range archives {
		assert.FileExists(t, p.Path("dist/resilvet_0.1.0_"+target+ext))
	}
	unpacked := p.In(t.TempDir())
	unpacked.Must("tar", "-xzf", p.Path("dist/resilvet_0.1.0_linux_"+runtime.GOARCH+".tar.gz"))
	assert.FileExists(t, unpacked.Path("LICENSE"))
	lints(t, unpacked.Path("resilvet"))
}
