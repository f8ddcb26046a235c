package report

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/fatih/color"
	"github.com/owenrumney/go-sarif/v3/pkg/report/v210/sarif"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/resilvet/resilvet/analyzers/rule"
	"github.com/resilvet/resilvet/internal/driver"
)

var sarifTool = SARIF{Version: "v1", Rules: []*rule.Rule{
	{Name: "freshkey", Summary: "one", Doc: "# freshkey"}, {Name: "unsaferetry", Summary: "two", Doc: "# unsaferetry"},
}}

// charged returns a module in a subfolder of its repository, and a report with
// one finding there. Its file has a BOM, CRLF, and wide characters.
func charged(t *testing.T) (dir string, outcome *driver.Report) {
	t.Helper()
	root := t.TempDir()
	dir = filepath.Join(root, "api")
	const source = "\ufeffpackage pay\r\n\tif x := \"支💳\"; charge(x) {\r\n"
	require.NoError(t, os.Mkdir(filepath.Join(root, ".git"), 0o777))
	require.NoError(t, os.Mkdir(dir, 0o777))
	file := filepath.Join(dir, "pay.go")
	require.NoError(t, os.WriteFile(file, []byte(source), 0o666))
	at := func(text string) driver.Position { return sources{}.at(file, strings.Index(source, text)) }
	return dir, &driver.Report{Matched: 1, Findings: []driver.Finding{{
		Position: at("charge"), End: at(" {"), Rule: "unsaferetry", Message: "POST /charges is tried 3 times",
		Package: "example.com/pay", Func: "Pay", Subject: "POST /charges",
		Chain: []driver.Step{
			{Position: at("pay"), Package: "example.com/pay", Func: "Pay", Message: "retries"},
			{File: filepath.Join(t.TempDir(), "lib.go"), Line: 9, Package: "example.com/lib", Func: "Post", Message: "sends"},
		},
		Fix: &driver.Fix{Title: "Add a key", Edits: []driver.Edit{{Start: at(")").Offset, End: at(")").Offset, Text: ", key"}}},
	}}}
}

func written(t *testing.T, write func(io.Writer, string, *driver.Report) error, dir string, outcome *driver.Report) string {
	t.Helper()
	var out strings.Builder
	require.NoError(t, write(&out, dir, outcome))
	return out.String()
}

func withoutColour(t *testing.T) {
	old := color.NoColor
	color.NoColor = true
	t.Cleanup(func() { color.NoColor = old })
}

func TestTerminal(t *testing.T) {
	dir, outcome := charged(t)
	withoutColour(t)
	assert.Equal(t, `pay.go:2:21: POST /charges is tried 3 times (unsaferetry)
     2 | if x := "支💳"; charge(x) {
       |                 ^^^^^^^^^
      1. retries  pay.go:1:12
      2. sends  example.com/lib.Post
    fix: Add a key

`, written(t, Terminal, dir, outcome))

	outcome.Hidden = 4
	assert.Contains(t, Closing(outcome), "1 finding (1 can be fixed with -fix, 4 old and hidden) in 1 package")
}

func TestGitHub(t *testing.T) {
	dir, outcome := charged(t)
	assert.Equal(t, "::error file=api/pay.go,line=2,col=17,endColumn=26,title=resilvet unsaferetry::"+
		"POST /charges is tried 3 times%0Aat api/pay.go:2:21%0A1. retries (api/pay.go:1:12)%0A2. sends (example.com/lib.Post)%0A"+
		sarifTool.Rules[1].URL()+"\n", written(t, GitHub, dir, outcome))
}

func sarifResults(t *testing.T, dir string, outcome *driver.Report) []*sarif.Result {
	t.Helper()
	log, err := sarif.FromString(written(t, sarifTool.Write, dir, outcome))
	require.NoError(t, err)
	return log.Runs[0].Results
}

func TestSARIF(t *testing.T) {
	dir, outcome := charged(t)
	outcome.Findings = append(outcome.Findings, outcome.Findings[0])
	results := sarifResults(t, dir, outcome)
	result := results[0]
	span := func(r *sarif.Region) [4]int { return [4]int{*r.StartLine, *r.StartColumn, *r.EndLine, *r.EndColumn} }

	assert.Equal(t, 1, result.RuleIndex)
	assert.Equal(t, "api/pay.go", *result.Locations[0].PhysicalLocation.ArtifactLocation.URI)
	assert.Equal(t, [4]int{2, 17, 2, 26}, span(result.Locations[0].PhysicalLocation.Region))
	assert.Equal(t, [4]int{2, 25, 2, 25}, span(result.Fixes[0].ArtifactChanges[0].Replacements[0].DeletedRegion))

	steps := result.CodeFlows[0].ThreadFlows[0].Locations
	require.Len(t, steps, 2)
	assert.Equal(t, [4]int{1, 9, 1, 9}, span(steps[0].Location.PhysicalLocation.Region), "a BOM is no column")
	assert.Nil(t, steps[1].Location.PhysicalLocation, "a path outside the repository")
	assert.Equal(t, "example.com/lib.Post", *steps[1].Location.LogicalLocations[0].FullyQualifiedName)
	assert.Len(t, result.RelatedLocations, 1)

	assert.NotEqual(t, result.PartialFingerprints, results[1].PartialFingerprints)
	outcome.Findings[0].Line--
	assert.Equal(t, result.PartialFingerprints, sarifResults(t, dir, outcome)[0].PartialFingerprints)
}

func TestHostileTextStaysText(t *testing.T) {
	const hostile = "::stop-commands::x\n::error::a,b\r100%0A <b> \x1b[2J ##[error]"
	dir, outcome := charged(t)
	f := &outcome.Findings[0]
	f.File, f.Message, f.Chain[0].Message, f.Fix = filepath.Join(dir, hostile), hostile, hostile, nil
	f.End.File = f.File
	withoutColour(t)

	const shown = `\::stop-commands::x\n::error::a,b\r100%0A <b> \x1b[2J ##\[error]`
	assert.Equal(t, shown+":2:21: "+shown+" (unsaferetry)\n", written(t, Text, dir, outcome))
	assert.Equal(t, 3, strings.Count(written(t, Terminal, dir, outcome), shown))

	json := written(t, JSON, dir, outcome)
	assert.Equal(t, 1, strings.Count(json, "\n"))
	assert.Contains(t, json, `"message":"::stop-commands::x\n::error::a,b\r100%0A <b> \u001b[2J ##[error]"`)

	command := strings.TrimSuffix(written(t, GitHub, dir, outcome), "\n")
	properties, data, _ := strings.Cut(strings.TrimPrefix(command, "::error "), "::")
	assert.False(t, strings.ContainsAny(command, "\r\n"))
	assert.Equal(t, "file=api/%3A%3Astop-commands%3A%3Ax%0A%3A%3Aerror%3A%3Aa%2Cb%0D100%250A <b> \x1b[2J ##[error]", strings.Split(properties, ",")[0])
	assert.Contains(t, data, "100%250A")

	assert.Equal(t, hostile, *sarifResults(t, dir, outcome)[0].Message.Text)
	f.Message = "{0} [click](https://example.com)"
	assert.Equal(t, `{{0}} \[click\](https://example.com)`, *sarifResults(t, dir, outcome)[0].Message.Text)
}
