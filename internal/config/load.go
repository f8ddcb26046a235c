package config

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"
	"go.yaml.in/yaml/v3"
)

var (
	ownNames      = []string{".resilvet.yml", ".resilvet.yaml"}
	golangciNames = []string{".golangci.json", ".golangci.toml", ".golangci.yaml", ".golangci.yml"} // in golangci-lint's order
	// pluginKeys leads to the plugin's settings in golangci-lint's file.
	pluginKeys = []string{"linters", "settings", "custom", "resilvet", "settings"}
)

// Load returns the settings for a run in dir. They come from file, which is
// relative to dir, or if that is empty from the file that [Find] finds. With no
// file at all they are the defaults. Rules lists the valid rule names.
func Load(dir, file string, rules []string) (*Config, error) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	switch {
	case file == "":
		if file = Find(dir); file == "" {
			return &Config{Dir: dir}, nil
		}
	case !filepath.IsAbs(file):
		file = filepath.Join(dir, file)
	}
	data, err := os.ReadFile(file)
	if err != nil {
		return nil, fmt.Errorf("reading settings: %w", err)
	}
	d := decoder{source: file, rules: rules}
	if rel, err := filepath.Rel(dir, file); err == nil {
		d.source = rel
	}
	node, err := settingsIn(file, data)
	if err != nil {
		return nil, d.syntaxError(err)
	}
	return d.config(node, &Config{File: file, Dir: filepath.Dir(file)})
}

// FromPlugin returns the settings for golangci-lint running in the absolute
// folder dir: those that it hands to the plugin or, if there are none, those in
// .resilvet.yml.
func FromPlugin(dir string, settings any, rules []string) (*Config, error) {
	var node yaml.Node
	if err := node.Encode(settings); err != nil {
		return nil, err
	}
	if empty := isNull(&node) || node.Kind == yaml.MappingNode && len(node.Content) == 0; empty {
		if file := nearest(dir, ownNames); file != "" {
			return Load(dir, file, rules)
		}
	}
	// A plugin is not told which file its settings are from.
	if file := nearest(dir, golangciNames); file != "" {
		dir = filepath.Dir(file)
	}
	d := decoder{source: strings.Join(pluginKeys, "."), rules: rules}
	return d.config(&node, &Config{Dir: dir})
}

// Find returns the file of settings that governs the absolute folder dir: the
// nearest .resilvet.yml, or else the nearest file of golangci-lint, or "".
func Find(dir string) string {
	if file := nearest(dir, ownNames); file != "" {
		return file
	}
	return nearest(dir, golangciNames)
}

// IsFileName reports whether [Find] looks for files of the given base name.
func IsFileName(name string) bool {
	return slices.Contains(ownNames, name) || slices.Contains(golangciNames, name)
}

func nearest(dir string, names []string) string {
	for dir := range upToRepository(dir) {
		for _, name := range names {
			if file := filepath.Join(dir, name); exists(file) {
				return file
			}
		}
	}
	return ""
}

// Repository returns the root of the repository that holds the absolute folder
// dir, or dir itself if none does.
func Repository(dir string) string {
	if git := nearest(dir, []string{".git"}); git != "" {
		return filepath.Dir(git)
	}
	return dir
}

// upToRepository yields dir and the folders above it. It stops at the root of a
// repository, so that what lies around a checkout cannot change its findings.
func upToRepository(dir string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for yield(dir) && !exists(filepath.Join(dir, ".git")) && filepath.Dir(dir) != dir {
			dir = filepath.Dir(dir)
		}
	}
}

// exists counts a broken link, which must give an error and not the defaults.
func exists(file string) bool {
	_, err := os.Lstat(file)
	return err == nil
}

// settingsIn parses a file and returns resilvet's part of it.
func settingsIn(file string, data []byte) (*yaml.Node, error) {
	shared := strings.Contains(filepath.Base(file), "golangci")
	if shared && !bytes.Contains(data, []byte("resilvet")) {
		return new(yaml.Node), nil // its faults are no concern of ours
	}
	node, err := parse(file, data)
	if err != nil {
		return nil, err
	}
	for i, key := range pluginKeys {
		var fields map[string]yaml.Node
		err := node.Decode(&fields)
		next, ok := fields[key]
		if i == 0 && !ok && !shared {
			return node, nil
		}
		if err != nil {
			return nil, err
		}
		node = &next
	}
	return node, nil
}

// parse reads TOML, YAML, or JSON as the YAML that it is.
func parse(file string, data []byte) (*yaml.Node, error) {
	node := new(yaml.Node)
	if filepath.Ext(file) == ".toml" {
		var tree map[string]any
		if err := toml.Unmarshal(data, &tree); err != nil {
			return nil, err
		}
		return node, node.Encode(tree)
	}
	for dec := yaml.NewDecoder(bytes.NewReader(data)); ; {
		var doc yaml.Node
		switch err := dec.Decode(&doc); {
		case errors.Is(err, io.EOF):
			return node, nil
		case err != nil:
			return nil, err
		case isNull(doc.Content[0]):
		case !isNull(node):
			return nil, fmt.Errorf("line %d: a second document begins here; keep all settings in one", doc.Line)
		default:
			node = doc.Content[0]
		}
	}
}
