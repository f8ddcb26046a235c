package catalog

import (
	"path"
	"slices"
	"strings"
	"sync"
)

// Matches reports whether name is in a list of patterns, separated by spaces.
func Matches(patterns, name string) bool {
	return slices.ContainsFunc(parsePatterns(patterns), func(p pattern) bool { return p.matches(name) })
}

// A pattern is a name, or a glob of [path.Match].
type pattern struct {
	text string
	// head and tail are the literal ends of a glob, which turn most names away cheaply.
	head, tail string
	isGlob     bool
}

func (p pattern) matches(name string) bool {
	if !p.isGlob {
		return name == p.text
	}
	if !strings.HasPrefix(name, p.head) || !strings.HasSuffix(name, p.tail) {
		return false
	}
	ok, _ := path.Match(p.text, name) // the patterns are checked by a test
	return ok
}

var patternLists sync.Map // string → []pattern

func parsePatterns(list string) []pattern {
	if known, ok := patternLists.Load(list); ok {
		return known.([]pattern)
	}
	const special = `*?[]\`
	var patterns []pattern
	for text := range strings.FieldsSeq(list) {
		p := pattern{text: text, isGlob: strings.ContainsAny(text, "*[")}
		if p.isGlob {
			p.head, p.tail = text[:strings.IndexAny(text, special)], text[strings.LastIndexAny(text, special)+1:]
		}
		patterns = append(patterns, p)
	}
	patternLists.Store(list, patterns)
	return patterns
}
