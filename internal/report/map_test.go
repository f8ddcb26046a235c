package report

import (
	"io"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/resilvet/resilvet/analyzers/rule"
	"github.com/resilvet/resilvet/internal/driver"
)

func mapped(t *testing.T, write func(io.Writer, string, *driver.Report) error) string {
	t.Helper()
	dir := t.TempDir()
	at := func(line int) driver.Position {
		return driver.Position{File: filepath.Join(dir, "pay.go"), Line: line, Column: 2}
	}
	loop := rule.Policy{Kind: "retry", Name: "loop", Package: "example.com/pay", Func: "Pay", Attempts: 3}
	sdk := rule.Policy{Kind: "retry", Name: "resty", Package: "example.com/wire", Func: "New", Attempts: 4}
	var out strings.Builder
	require.NoError(t, write(&out, dir, &driver.Report{
		Matched: 1,
		Retries: []driver.Retry{{Position: at(3), Func: "Pay", Form: "loop", Attempts: 3}, {Position: at(9), Func: "Poll", Form: "loop", Attempts: -1}},
		Calls: []driver.Call{
			{Position: at(4), Func: "Pay", Effect: "POST /charges", Repeat: "unsafe", Deadline: "10s", Time: "2m0s", Attempts: 12, Stack: []rule.Policy{loop, sdk}},
			{Position: at(5), Func: "Pay", Effect: "GET /\"]\n```<b>", Repeat: "safe", Deadline: "none", Time: "unbounded", Attempts: 3, Stack: []rule.Policy{loop}},
			{Position: at(7), Func: "Ask", Effect: "HTTP", Repeat: "unknown", Deadline: "unknown", Time: "unknown", Unresolved: true},
		},
		Limited: []string{"example.com/pay.Huge"},
	}))
	return out.String()
}

func TestMapTable(t *testing.T) {
	assert.Equal(t, `CALL        IN   EFFECT          REPEAT   DEADLINE  ATTEMPTS    TIME       STACK
pay.go:4:2  Pay  POST /charges   unsafe   10s       3 × 4 = 12  2m0s       retry (loop) > retry (resty)
pay.go:5:2  Pay  GET /"] `+"```"+`<b>  safe     none      3           unbounded  retry (loop)
pay.go:7:2  Ask  HTTP            unknown  unknown   unknown     unknown    none

RETRY       IN    FORM  ATTEMPTS
pay.go:3:2  Pay   loop  3
pay.go:9:2  Poll  loop  endless

ANALYSED ONLY UP TO A LIMIT OF THE MODEL
example.com/pay.Huge

2 retries and 3 outbound calls, 1 not resolved; 1 function reached a limit of the model
`, mapped(t, MapTable))
}

func TestMapJSON(t *testing.T) {
	out := mapped(t, MapJSON)
	lines := strings.Split(strings.TrimSpace(out), "\n")
	require.Len(t, lines, 6)
	assert.Equal(t, 2, strings.Count(out, `"kind":"retry"`))
	assert.JSONEq(t, `{"kind":"retry","file":"pay.go","line":3,"column":2,"func":"Pay","form":"loop","attempts":3}`, lines[0])
	assert.Contains(t, lines[1], `"attempts":null,"endless":true`)
	assert.Contains(t, lines[2], `{"policy":"retry","name":"resty","package":"example.com/wire","func":"New","attempts":4}`)
	assert.JSONEq(t, `{"kind":"call","file":"pay.go","line":7,"column":2,"func":"Ask","effect":"HTTP",
		"repeat":"unknown","deadline":"unknown","attempts":null,"time":"unknown","stack":[]}`, lines[4])
	assert.JSONEq(t, `{"kind":"limited","func":"example.com/pay.Huge"}`, lines[5])
}

func TestMapMermaid(t *testing.T) {
	assert.Equal(t, "```"+`mermaid
flowchart LR
  n1["retry (loop)<br>pay.Pay<br>attempts: 3"]
  n2["retry (resty)<br>wire.New<br>attempts: 4"]
  n1 --> n2
  n3(["POST /charges<br>pay.go:4:2<br>attempts: 3 × 4 = 12<br>repeat: unsafe"])
  n2 --> n3
  style n3 stroke:#d1242f,stroke-width:3px
  n4(["GET /#34;] #96;#96;#96;#60;b#62;<br>pay.go:5:2<br>attempts: 3<br>repeat: safe"])
  n1 --> n4
`+"```\n", mapped(t, MapMermaid))
}

func TestClosingShowsWhatWasSeen(t *testing.T) {
	assert.Equal(t, "0 findings in 1 package; saw 2 retries and 3 outbound calls, 1 not resolved; 1 function reached a limit of the model",
		mapped(t, func(w io.Writer, _ string, outcome *driver.Report) error {
			_, err := io.WriteString(w, Closing(outcome))
			return err
		}))
}
