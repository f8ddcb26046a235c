package config

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var rules = []string{"freshkey", "notimeout", "bareclient", "nojitter"}

// tree writes files into a new repository and returns its root.
func tree(t *testing.T, files map[string]string) string {
	t.Helper()
	root := t.TempDir()
	require.NoError(t, os.Mkdir(filepath.Join(root, ".git"), 0o777))
	for name, text := range files {
		file := filepath.Join(root, name)
		require.NoError(t, os.MkdirAll(filepath.Dir(file), 0o777))
		require.NoError(t, os.WriteFile(file, []byte(text), 0o666))
	}
	return root
}

const golangci = `version: "2"
linters:
  settings:
    custom:
      resilvet:
        type: module
        settings:
          max-attempts: 7
`

func TestLoadFindsTheRightFile(t *testing.T) {
	const own = "max-attempts: 5\n"
	tests := map[string]struct {
		files map[string]string
		flag  string
		want  int
	}{
		"none":                  {},
		"empty":                 {files: map[string]string{".resilvet.yml": "# nothing yet\n"}},
		"above":                 {files: map[string]string{".resilvet.yml": own}, want: 5},
		"nearest":               {files: map[string]string{".resilvet.yml": own, "a/.resilvet.yaml": "max-attempts: 6"}, want: 6},
		"outside repository":    {files: map[string]string{".resilvet.yml": own, "a/.git": "gitdir: elsewhere"}},
		"golangci":              {files: map[string]string{".golangci.yml": golangci}, want: 7},
		"own over golangci":     {files: map[string]string{".resilvet.yml": own, "a/.golangci.yml": golangci}, want: 5},
		"golangci without us":   {files: map[string]string{".golangci.yml": "linters: [broken"}},
		"golangci, no settings": {files: map[string]string{".golangci.yml": "linters:\n  enable: [resilvet]\n"}},
		"golangci json":         {files: map[string]string{".golangci.json": `{"linters":{"settings":{"custom":{"resilvet":{"settings":{"max-attempts":8}}}}}}`}, want: 8},
		"golangci toml":         {files: map[string]string{".golangci.toml": "[linters.settings.custom.resilvet.settings]\nmax-attempts = 9\n"}, want: 9},
		"flag":                  {files: map[string]string{".resilvet.yml": own, "a/ci.yml": "max-attempts: 4"}, flag: "../ci.yml", want: 4},
		"flag names golangci":   {files: map[string]string{"a/b/lint.yml": golangci}, flag: "lint.yml", want: 7},
		"BOM and CRLF":          {files: map[string]string{".resilvet.yml": "\ufefftests: true\r\nmax-attempts: 5\r\n"}, want: 5},
		"document markers":      {files: map[string]string{".resilvet.yml": "---\n" + own + "---\n"}, want: 5},
		"merge key":             {files: map[string]string{".resilvet.yml": "<<: {max-attempts: 5}\n"}, want: 5},
	}
	for name, test := range tests {
		t.Run(name, func(t *testing.T) {
			cfg, err := Load(filepath.Join(tree(t, test.files), "a", "b"), test.flag, rules)
			require.NoError(t, err)
			assert.Equal(t, test.want, cfg.MaxAttempts)
		})
	}
}

// faulty maps settings to the error that they give, after the file's name.
var faulty = map[string]string{
	"tests: true\nexlude:\n  - a\n":      `:2: unknown key "exlude"; did you mean "exclude"?`,
	"checks:\n- default\n- -freshky\n":   `:3: unknown rule "freshky"; did you mean "freshkey"?`,
	"checks: [Default]":                  `:1: unknown rule "Default"; did you mean "default"?`,
	"checks: all":                        `:1: checks: expected a list, found "all"`,
	"checks:\n  -\n":                     `:2: checks has an empty item`,
	"tests: maybe":                       `:1: tests: expected true or false, found "maybe"`,
	"max-attempts: 0":                    `:1: max-attempts must be at least 1`,
	"max-attempts: 2.5":                  `:1: max-attempts: expected a whole number, found "2.5"`,
	"fix-timeout: 30":                    `:1: fix-timeout: "30" is not a duration such as 30s`,
	"policy-order: [retry, braker]":      `:1: unknown policy "braker"; did you mean "breaker"?`,
	"keyed-hosts: ['https://a.example']": `:1: keyed-hosts: expected a host's name, such as api.example.com, found "https://a.example"`,
	"exclude: ['!keep']":                 `:1: exclude: "!keep" is not a pattern for paths below this file, such as internal/legacy or **/*_mock.go`,
	"- tests":                            `:1: the settings: expected keys with values, found a list`,
	"version: 2\nnovelty: true":          `:1: these settings have version 2 and this resilvet reads up to 1; upgrade resilvet`,

	"functions:\n- name: a.B\n  is: idempotant":           `:3: unknown kind of function "idempotant"; did you mean "idempotent"?`,
	"functions:\n- name: a.B\n  is: retry\n  attempt: 3":  `:4: unknown key "attempt"; did you mean "attempts"?`,
	"functions:\n- {name: a.B, is: breaker, attempts: 3}": `:2: a.B has "attempts" but is not a retry`,
	"functions:\n- {name: a.B, is: retry, key: id}":       `:2: a.B has a "key" but is a retry`,
	"functions:\n- {is: retry}":                           `:2: a function needs "name"`,
	"functions:\n- {name: (*a.T).B, is: retry}":           `:2: name: expected import/path.Func or import/path.Type.Method, found "(*a.T).B"`,
}

func TestLoadNamesTheFault(t *testing.T) {
	malformed := map[string]string{
		"tests: true\ntests: false\n":    `:2: mapping key "tests" already defined at line 1`,
		"tests: true\nchecks: a: b\n":    `:2: mapping values are not allowed in this context`,
		"tests: true\n---\nchecks: []\n": `:2: a second document begins here; keep all settings in one`,
		"test: true\ncheck: []\n":        ":1: unknown key \"test\"; did you mean \"tests\"?\n.resilvet.yml:2: unknown key \"check\"; did you mean \"checks\"?",
	}
	for _, tests := range []map[string]string{faulty, malformed} {
		for text, want := range tests {
			_, err := Load(tree(t, map[string]string{".resilvet.yml": text}), "", rules)
			assert.EqualError(t, err, ".resilvet.yml"+want, text)
		}
	}
}

func TestLoadNamesTheLineInGolangciFile(t *testing.T) {
	_, err := Load(tree(t, map[string]string{".golangci.yml": golangci + "          test: true\n"}), "", rules)
	assert.EqualError(t, err, `.golangci.yml:9: unknown key "test"; did you mean "tests"?`)
}

func TestLoadRefusesMissingFile(t *testing.T) {
	_, err := Load(t.TempDir(), "absent.yml", rules)
	assert.ErrorIs(t, err, os.ErrNotExist)
}

func TestFromPlugin(t *testing.T) {
	root := tree(t, map[string]string{".golangci.yml": golangci, "a/.resilvet.yml": "max-attempts: 5"})
	dir := filepath.Join(root, "a")

	cfg, err := FromPlugin(dir, map[string]any{"max-attempts": 7.0, "baseline": "ci/old"}, rules)
	require.NoError(t, err)
	assert.Equal(t, 7, cfg.MaxAttempts)
	assert.Equal(t, filepath.Join(root, "ci", "old"), cfg.BaselinePath())

	cfg, err = FromPlugin(dir, nil, rules)
	require.NoError(t, err)
	assert.Equal(t, 5, cfg.MaxAttempts)

	_, err = FromPlugin(dir, map[string]any{"checks": []any{"freshky"}}, rules)
	assert.EqualError(t, err, `linters.settings.custom.resilvet.settings: unknown rule "freshky"; did you mean "freshkey"?`)
}

func TestExcluded(t *testing.T) {
	root := filepath.Join(t.TempDir(), "legacy") // folders above Dir never match
	tests := []struct{ pattern, matches, spares string }{
		{"legacy", "legacy/a.go x/legacy/y/a.go", "a.go legacy2/a.go ../legacy2/legacy/a.go"},
		{"legacy/", "x/legacy/a.go", "legacy.go"},
		{"/legacy", "legacy/a.go", "x/legacy/a.go"},
		{"./legacy/...", "legacy/a.go legacy/y/a.go", "x/legacy/a.go"},
		{"./...", "a.go x/a.go", "../a.go"},
		{"x/legacy", "x/legacy/a.go", "y/x/legacy/a.go"},
		{"x/**", "x/a.go x/y/a.go", "y/x/a.go"},
		{"*_mock.go", "a_mock.go x/y/a_mock.go", "mock.go"},
		{"cmd/*/main.go", "cmd/x/main.go", "cmd/x/y/main.go"},
	}
	for _, test := range tests {
		cfg := Config{Dir: root, Exclude: []string{test.pattern}}
		for file := range strings.FieldsSeq(test.matches) {
			assert.True(t, cfg.Excluded(filepath.Join(root, file)), "%s should match %s", test.pattern, file)
		}
		for file := range strings.FieldsSeq(test.spares) {
			assert.False(t, cfg.Excluded(filepath.Join(root, file)), "%s should spare %s", test.pattern, file)
		}
	}
}

func TestExcludedThroughLink(t *testing.T) {
	root := tree(t, map[string]string{"real/old/a.go": ""})
	require.NoError(t, os.Symlink("real", filepath.Join(root, "link")))
	cfg := Config{Dir: filepath.Join(root, "link"), Exclude: []string{"old"}}
	assert.True(t, cfg.Excluded(filepath.Join(root, "real", "old", "a.go")))
}

func TestDigestCoversEverySetting(t *testing.T) {
	plain := new(Config).Digest()
	assert.Equal(t, plain, (&Config{File: "a", Dir: "b"}).Digest())
	for key, field := range fieldsOf(reflect.TypeFor[Config]()) {
		var cfg Config
		switch value := reflect.ValueOf(&cfg).Elem().FieldByIndex(field.Index); value.Kind() {
		case reflect.Slice:
			value.Set(reflect.MakeSlice(value.Type(), 1, 1))
		case reflect.Bool:
			value.SetBool(true)
		case reflect.Int:
			value.SetInt(1)
		default:
			value.SetString("x")
		}
		assert.NotEqual(t, plain, cfg.Digest(), key)
	}
}
