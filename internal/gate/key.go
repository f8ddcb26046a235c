package gate

import (
	"context"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/resilvet/resilvet/internal/driver"
	"github.com/resilvet/resilvet/internal/driver/cache"
	"github.com/resilvet/resilvet/internal/driver/load"
)

// key returns the cache's key for the findings that the base has in some folders.
// Copying and listing the base costs several times a run after a small edit, and
// a branch keeps its base for many runs. It reports false if the go command is
// told to read files that the key cannot cover.
func (b *Base) key(ctx context.Context, opts driver.Options, dirs map[string]bool) (cache.Key, bool) {
	env, err := load.Query{Dir: opts.Dir}.Env(ctx)
	if err != nil || env.Redirects() || filepath.IsAbs(os.Getenv("GOWORK")) {
		return cache.Key{}, false
	}
	ignored, err := b.repo.ignored(ctx)
	if err != nil {
		return cache.Key{}, false
	}
	h := cache.NewHash()
	h.Text("base", b.commit, fmt.Sprint(env), opts.Tags, opts.Config.Digest(), strings.Join(slices.Sorted(maps.Keys(dirs)), "\x00"))
	for _, r := range opts.Rules {
		h.Text(r.Name)
	}
	for _, name := range ignored {
		text, _ := os.ReadFile(filepath.Join(string(b.repo), name)) // a snapshot does without it too
		h.Text(name)
		h.Bytes(text)
	}
	return h.Sum(), true
}
