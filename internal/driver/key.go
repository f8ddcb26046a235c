package driver

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/resilvet/resilvet/internal/driver/cache"
	"github.com/resilvet/resilvet/internal/driver/skeleton"
)

// identity starts the key of a package with all that the go command says of it.
func (p *program) identity(u *unit) *cache.Hash {
	h := cache.NewHash()
	env := p.graph.Env
	h.Text(env["GOVERSION"], env["GOOS"], env["GOARCH"], u.Path, u.Name, u.Sum, strings.Join(u.Files, "/"))
	for m := u.Module; m != nil; m = m.Replace {
		h.Text(m.Version, m.GoVersion, fmt.Sprint(m.Main))
	}
	if u.Module != nil {
		h.Text(u.Module.Path)
	}
	if u.Error != nil {
		h.Text(u.Error.Message)
	}
	return h
}

// pinnedKeys returns the key of each pinned unit, by its index.
func (p *program) pinnedKeys() []cache.Key {
	hashes := make([]*cache.Hash, len(p.units))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, u := range p.units {
		if u.local {
			continue
		}
		hashes[i] = p.identity(u)
		if p.graph.Fixed(u.Package) {
			continue
		}
		group.Go(func() error {
			for _, name := range u.Files {
				text, _ := os.ReadFile(filepath.Join(u.Dir, name)) // checking the package reports the error
				hashes[i].Bytes(text)
			}
			return nil
		})
	}
	_ = group.Wait()

	keys := make([]cache.Key, len(p.units))
	index := make(map[*unit]int, len(p.units))
	for i, u := range p.units {
		if index[u] = i; !u.local {
			for _, dep := range u.imports {
				hashes[i].Key(keys[index[dep]])
			}
			keys[i] = hashes[i].Sum()
		}
	}
	return keys
}

// localKey returns the key of a local unit whose imports are settled.
func (p *program) localKey(u *unit, sources [][]byte) cache.Key {
	h := p.identity(u)
	for _, text := range sources {
		h.Bytes(text)
	}
	text := h.Sum()
	for _, dep := range u.imports {
		if !dep.local {
			h.Key(dep.key)
			continue
		}
		if u.words.of != text {
			u.words = words{text, exportedWords(sources)}
		}
		h.Text(dep.Path, dep.Name, dep.outline.Common)
		for i, name := range dep.outline.Names {
			if u.words.exported[name] {
				h.Text(name, dep.outline.Hashes[i])
			}
		}
	}
	return h.Sum()
}

// words holds the result of [exportedWords], with the hash of the text.
type words struct {
	of       cache.Key
	exported map[string]bool
}

// exportedWords returns every word of the sources that could be an exported
// name. A package can use no declaration of an import except by naming it, or
// by naming another that leads to it.
func exportedWords(sources [][]byte) map[string]bool {
	words := map[string]bool{}
	for _, text := range sources {
		for i := 0; i < len(text); i++ {
			start := i
			for i < len(text) && skeleton.InName(text[i]) {
				i++
			}
			if c := text[start]; ('A' <= c && c <= 'Z' || c >= 0x80) && !words[string(text[start:i])] {
				words[string(text[start:i])] = true
			}
		}
	}
	return words
}
