// Ruledocs writes docs/rules from the pages that the rules embed.
package main

import (
	"fmt"
	"log"
	"os"
	"path/filepath"

	"github.com/resilvet/resilvet/analyzers"
)

//go:generate go run .

const dir = "../../docs/rules"

func main() {
	for name, text := range pages() {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666); err != nil {
			log.Fatal(err)
		}
	}
}

// pages returns the text of each file in dir.
func pages() map[string]string {
	const notice = "<!-- Generated from %s by `go generate ./internal/ruledocs`. DO NOT EDIT. -->\n\n"
	files, rows := map[string]string{}, map[bool]string{}
	for _, r := range analyzers.All {
		files[r.Name+".md"] = fmt.Sprintf(notice, "analyzers/"+r.Name+"/doc.md") + r.Doc
		rows[r.Advice] += fmt.Sprintf("| [`%s`](%[1]s.md) | %s |\n", r.Name, r.Summary)
	}
	files["README.md"] = fmt.Sprintf(notice+index, "analyzers/*/doc.md", rows[false], rows[true])
	return files
}

const index = `# Rules

A rule reports only what it has evidence for, and leaves alone what it cannot resolve.
` + "`resilvet explain RULE`" + ` prints a rule's page.

## On by default

| Rule | Reports |
| --- | --- |
%s
## Advice

These are off until you [choose them](../configuration.md#choosing-rules).

| Rule | Reports |
| --- | --- |
%s
## One fault, one finding

Where two rules name one cause in one package, the graver one speaks. A rule that is off silences nothing.

| Speaks | In place of |
| --- | --- |
` + "| `freshkey` | `unsaferetry` |\n" +
	"| `notimeout` | `bareclient` |\n" +
	"| `endlessretry` | `nobackoff` |\n" +
	"| `deadretry` | every other rule about that retry |\n" +
	"| `policyorder` | `deadretry`, where a fallback hides the failures |\n"
