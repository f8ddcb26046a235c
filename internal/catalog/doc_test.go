package catalog

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var update = flag.Bool("update", false, "rewrite the table in docs/libraries.md")

func TestDocListsTheLibraries(t *testing.T) {
	const file, header = "../../docs/libraries.md", "| Library | Known for | Packages |\n| --- | --- | --- |\n"
	doc, err := os.ReadFile(file)
	require.NoError(t, err)
	before, rest, found := strings.Cut(string(doc), header)
	require.True(t, found, "%s has no table of libraries", file)
	_, after, _ := strings.Cut(rest, "\n## ")
	want := before + header + table() + "\n## " + after
	if *update {
		require.NoError(t, os.WriteFile(file, []byte(want), 0o666))
		return
	}
	assert.Equal(t, want, string(doc), "run: go test ./internal/catalog -update")
}

// table returns a row for each library that has a role.
func table() string {
	roles, packages := map[string][]string{}, map[string][]string{}
	for _, lib := range Libraries() {
		name := strings.TrimPrefix(lib.Name, "the ")
		roles[name] = append(roles[name], rolesOf(lib)...)
		for pkg := range strings.FieldsSeq(lib.Packages) {
			if !strings.Contains(pkg, "/internal/") {
				packages[name] = append(packages[name], pkg)
			}
		}
	}
	var rows strings.Builder
	for _, name := range slices.SortedFunc(maps.Keys(roles), func(a, b string) int { return strings.Compare(strings.ToLower(a), strings.ToLower(b)) }) {
		if len(roles[name]) > 0 {
			fmt.Fprintf(&rows, "| %s | %s | %s |\n", name, strings.Join(sorted(roles[name]), ", "), list(sorted(packages[name])))
		}
	}
	return rows.String()
}

func sorted(names []string) []string { return slices.Compact(slices.Sorted(slices.Values(names))) }

// list writes sorted import paths, leaving out those below one that it has written.
func list(paths []string) string {
	var kept []string
	for _, path := range paths {
		parent := slices.IndexFunc(kept, func(above string) bool { return strings.HasPrefix(path, above+"/") })
		if parent < 0 || Matches("v[0-9*[]*", strings.TrimPrefix(path, kept[parent]+"/")) {
			kept = append(kept, path)
		}
	}
	return "`" + strings.Join(kept, "`, `") + "`"
}

var protocols = map[Protocol]string{
	HTTP: "HTTP", GRPC: "RPC", SQL: "SQL", Store: "storage", Broker: "messages", Mail: "mail", API: "API calls", Dial: "connections",
}

func rolesOf(lib *Library) (roles []string) {
	for _, t := range lib.Types {
		for _, kind := range t.Layers {
			roles = append(roles, string(kind))
		}
		if t.Routing != NoRouting {
			roles = append(roles, "handlers")
		}
	}
	for _, f := range lib.Funcs {
		switch {
		case f.Send != nil:
			roles = append(roles, protocols[f.Send.Protocol])
		case f.New == HTTPClient || f.Set[Inner].Kind == FromArg && strings.EqualFold(f.New, "Transport"):
			roles = append(roles, "HTTP")
		case f.Op == Generate && len(lib.Types) == 0 || f.Op == GenerateKey:
			roles = append(roles, "fresh values")
		case f.Op == PeekDelay || f.Op == NextDelay:
			roles = append(roles, "backoff")
		case f.Op == ErrorsIs || f.Op == WrapError:
			roles = append(roles, "errors")
		}
	}
	if len(roles) == 0 && len(lib.Errors) > 0 && !IsStandard(lib.Packages) {
		roles = append(roles, "errors")
	}
	return roles
}
