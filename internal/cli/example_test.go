package cli

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestCheckoutExample(t *testing.T) {
	const dir = "../../examples/checkout"
	want := []struct{ file, evidence, rule string }{
		{"gateway/gateway.go:25", `http\.Client.*POST /charges`, "bareclient"},
		{"payments.go:11", `POST /charges.* 3 .*retry`, "unsaferetry"},
		{"payments.go:18", `POST /refunds.* 3 .*retry.*Idempotency-Key`, "freshkey"},
		{"rates.go:12", `GET /today.*http\.DefaultClient`, "notimeout"},
		{"stock.go:32", `gobreaker.*retry.*GET /stock/.* 4 `, "policyorder"},
	}
	readme, err := os.ReadFile(filepath.Join(dir, "README.md"))
	require.NoError(t, err)

	got := resilvet(t, "-C", dir, "./...")
	assert.Equal(t, 1, got.code, got.err)
	lines := strings.Split(strings.TrimSpace(filepath.ToSlash(got.out)), "\n")
	require.Len(t, lines, len(want), got.out)
	for i, w := range want {
		assert.Regexp(t, `^`+regexp.QuoteMeta(w.file)+`:\d+: .*`+w.evidence+`.* \(`+w.rule+`\)$`, lines[i])
		file, _, _ := strings.Cut(w.file, ":")
		assert.Contains(t, string(readme), "| `"+file+"` | [`"+w.rule+"`]")
	}
}
