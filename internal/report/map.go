package report

import (
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"text/tabwriter"

	"github.com/resilvet/resilvet/analyzers/rule"
	"github.com/resilvet/resilvet/internal/driver"
)

// MapTable writes tables of the outbound calls and retries that the model sees.
func MapTable(w io.Writer, dir string, outcome *driver.Report) error {
	var text strings.Builder
	row := func(cells ...string) {
		for i, cell := range cells {
			cells[i] = oneLine(cell)
		}
		text.WriteString(strings.Join(cells, "\t") + "\n")
	}
	if len(outcome.Calls) > 0 {
		row("CALL", "IN", "EFFECT", "REPEAT", "DEADLINE", "ATTEMPTS", "TIME", "STACK")
		for _, c := range outcome.Calls {
			row(place(dir, c.Position), c.Func, c.Effect, c.Repeat, c.Deadline, CallAttempts(c), c.Time, Stack(c))
		}
		row()
	}
	if len(outcome.Retries) > 0 {
		row("RETRY", "IN", "FORM", "ATTEMPTS")
		for _, r := range outcome.Retries {
			row(place(dir, r.Position), r.Func, r.Form, Attempts(r.Attempts))
		}
		row()
	}
	if len(outcome.Limited) > 0 {
		row("ANALYSED ONLY UP TO A LIMIT OF THE MODEL")
		for _, name := range outcome.Limited {
			row(name)
		}
		row()
	}
	row(seen(outcome))

	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	_, err := io.WriteString(table, text.String())
	return errors.Join(err, table.Flush())
}

// oneLine keeps text from users' strings within its cell.
func oneLine(text string) string { return Printable(strings.Join(strings.Fields(text), " ")) }

// Attempts spells a number of attempts, of which 0 is unknown and -1 is endless.
func Attempts(n int) string {
	switch {
	case n == 0:
		return "unknown"
	case n < 0:
		return "endless"
	}
	return strconv.Itoa(n)
}

// CallAttempts spells a call's worst case, with the factors of nested retries:
// "3 × 3 × 3 = 27".
func CallAttempts(call driver.Call) string {
	var factors []string
	for _, policy := range call.Stack {
		if policy.Kind == "retry" {
			factors = append(factors, Attempts(policy.Attempts))
		}
	}
	if len(factors) < 2 {
		return Attempts(call.Attempts)
	}
	return strings.Join(factors, " × ") + " = " + Attempts(call.Attempts)
}

// Stack spells the policies that a call passes through, outermost first.
func Stack(call driver.Call) string {
	if len(call.Stack) == 0 {
		return "none"
	}
	layers := make([]string, len(call.Stack))
	for i, policy := range call.Stack {
		layers[i] = layer(policy)
	}
	return strings.Join(layers, " > ")
}

func layer(policy rule.Policy) string {
	if policy.Name == "" {
		return policy.Kind
	}
	return fmt.Sprintf("%s (%s)", policy.Kind, policy.Name)
}

type jsonSite struct {
	Kind string `json:"kind"`
	jsonPlace
	Package string `json:"package,omitempty"`
	Func    string `json:"func,omitempty"`
}

// jsonAttempts is a count that is null where it is unknown or endless.
type jsonAttempts struct {
	Attempts *int `json:"attempts"`
	Endless  bool `json:"endless,omitempty"`
}

func newJSONAttempts(n int) *jsonAttempts {
	if n <= 0 {
		return &jsonAttempts{Endless: n < 0}
	}
	return &jsonAttempts{Attempts: &n}
}

type jsonRetry struct {
	jsonSite
	Form string `json:"form"`
	*jsonAttempts
}

type jsonCall struct {
	jsonSite
	Effect   string `json:"effect"`
	Repeat   string `json:"repeat"`
	Deadline string `json:"deadline"`
	*jsonAttempts
	Time  string       `json:"time"`
	Stack []jsonPolicy `json:"stack"`
}

// jsonPolicy says "policy" where a line says "kind", so that a search for
// "kind":"retry" finds only retries.
type jsonPolicy struct {
	Policy  string `json:"policy"`
	Name    string `json:"name"`
	Package string `json:"package,omitempty"`
	Func    string `json:"func,omitempty"`
	*jsonAttempts
}

// MapJSON writes a line for each retry, each outbound call, and each function
// that reached a limit of the model.
func MapJSON(w io.Writer, dir string, outcome *driver.Report) error {
	var (
		retries []jsonRetry
		calls   []jsonCall
		limited []jsonSite
	)
	for _, r := range outcome.Retries {
		site := jsonSite{"retry", newJSONPlace(dir, r.Position), r.Package, r.Func}
		retries = append(retries, jsonRetry{site, r.Form, newJSONAttempts(r.Attempts)})
	}
	for _, c := range outcome.Calls {
		stack := make([]jsonPolicy, len(c.Stack))
		for i, p := range c.Stack {
			stack[i] = jsonPolicy{Policy: p.Kind, Name: p.Name, Package: p.Package, Func: p.Func}
			if p.Kind == "retry" {
				stack[i].jsonAttempts = newJSONAttempts(p.Attempts)
			}
		}
		site := jsonSite{"call", newJSONPlace(dir, c.Position), c.Package, c.Func}
		calls = append(calls, jsonCall{site, c.Effect, c.Repeat, c.Deadline, newJSONAttempts(c.Attempts), c.Time, stack})
	}
	for _, name := range outcome.Limited {
		limited = append(limited, jsonSite{Kind: "limited", Func: name})
	}
	return errors.Join(writeLines(w, retries), writeLines(w, calls), writeLines(w, limited))
}

// MapMermaid writes a fenced Mermaid diagram of the calls that are retried, each
// below the policies that it passes through.
func MapMermaid(w io.Writer, dir string, outcome *driver.Report) error {
	var text strings.Builder
	text.WriteString("```mermaid\nflowchart LR\n")
	// Chains share nodes for as long as they agree from the outermost policy.
	type link struct {
		parent int
		policy rule.Policy
	}
	nodes, last := map[link]int{}, 0
	add := func(parent int, shape string, lines ...string) int {
		last++
		for i, line := range lines {
			lines[i] = mermaidText.Replace(oneLine(line))
		}
		fmt.Fprintf(&text, "  n%d"+shape+"\n", last, strings.Join(lines, "<br>"))
		if parent > 0 {
			fmt.Fprintf(&text, "  n%d --> n%d\n", parent, last)
		}
		return last
	}
	for _, call := range outcome.Calls {
		if call.Attempts == 1 || !retried(call) {
			continue
		}
		parent := 0
		for _, policy := range call.Stack {
			key := link{parent, policy}
			if nodes[key] == 0 {
				lines := []string{layer(policy), strings.TrimPrefix(baseName(policy.Package)+"."+policy.Func, ".")}
				if policy.Kind == "retry" {
					lines = append(lines, "attempts: "+Attempts(policy.Attempts))
				}
				nodes[key] = add(parent, `["%s"]`, lines...)
			}
			parent = nodes[key]
		}
		id := add(parent, `(["%s"])`, call.Effect, place(dir, call.Position), "attempts: "+CallAttempts(call), "repeat: "+call.Repeat)
		if call.Repeat == "unsafe" {
			fmt.Fprintf(&text, "  style n%d stroke:#d1242f,stroke-width:3px\n", id)
		}
	}
	if last == 0 {
		add(0, `["%s"]`, "no outbound call is retried")
	}
	text.WriteString("```\n")
	_, err := io.WriteString(w, text.String())
	return err
}

func retried(call driver.Call) bool {
	for _, policy := range call.Stack {
		if policy.Kind == "retry" {
			return true
		}
	}
	return false
}

func baseName(path string) string { return path[strings.LastIndex(path, "/")+1:] }

// mermaidText writes as entities all that means something in a quoted label.
var mermaidText = strings.NewReplacer(
	`"`, "#34;", "#", "#35;", "&", "#38;", "<", "#60;", ">", "#62;", "`", "#96;",
	"%", "#37;", "$", "#36;", "*", "#42;", "_", "#95;", `\`, "#92;",
)
