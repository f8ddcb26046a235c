package gate_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	h "github.com/resilvet/resilvet/e2e/internal/harness"
)

// validSARIF checks a log against the schema of OASIS (2.1.0, errata 01). The
// module gosec, which golangci-lint requires, has a copy.
func validSARIF(t *testing.T, log string) {
	t.Helper()
	var gosec struct{ Dir string }
	out := h.At(t, h.Root("e2e")).Must("go", "mod", "download", "-json", "github.com/securego/gosec/v2")
	require.NoError(t, json.Unmarshal([]byte(out), &gosec))
	compiler := jsonschema.NewCompiler()
	compiler.AssertFormat()
	schema, err := compiler.Compile(gosec.Dir + "/report/sarif/testdata/sarif-schema-2.1.0.json")
	require.NoError(t, err)
	value, err := jsonschema.UnmarshalJSON(strings.NewReader(log))
	require.NoError(t, err)
	assert.NoError(t, schema.Validate(value))
}

func TestFormatsNameFilesFromTheRootOfTheRepository(t *testing.T) {
	t.Parallel()
	files := h.Files{
		"svc/api/go.mod":             h.Module(""),
		"svc/api/a.go":               h.Package("a", h.Fault("Suppressed")+" //nolint:resilvet // watched by a person"),
		"svc/api/b%0A,<c>\n::d é.go": h.Package("a", h.Fault("Odd")),
		"svc/api/broken/b.go":        "package broken\n\nvar _ = missing\n",
	}
	p, other := h.New(t, files), h.New(t, files)
	for format, want := range map[string][]string{
		"sarif": {
			`"uri": "svc/api/b%250A,%3Cc%3E%0A::d%20%C3%A9.go"`, `"uri": "svc/api/broken/b.go"`,
			`"justification": "watched by a person"`, `"executionSuccessful": false`,
		},
		"github": {"::error file=svc/api/b%250A%2C<c>%0A%3A%3Ad é.go,line=5,", "\n::error file=svc/api/broken/b.go,line=3,"},
	} {
		r := p.In("svc/api").Resilvet("-format", format)
		assert.Equal(t, 2, r.Code)
		for _, text := range want {
			assert.Contains(t, r.Out, text)
		}
		assert.Equal(t, r.Out, other.Resilvet("-format", format).Out, "from another folder of another checkout")
		if format == "sarif" {
			validSARIF(t, r.Out)
		}
	}
}

func TestCleanRunGivesValidSARIF(t *testing.T) {
	t.Parallel()
	r := h.New(t, h.Files{"go.mod": h.Module(""), "a.go": "package a\n"}).Resilvet("-format", "sarif")
	assert.Zero(t, r.Code)
	assert.Contains(t, r.Out, `"results": []`)
	validSARIF(t, r.Out)
}
