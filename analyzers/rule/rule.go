// Package rule defines what a rule is and what it reports.
package rule

import "strings"

// A Rule reports one kind of fault.
type Rule struct {
	Name string
	// Summary is one line that says what the rule reports.
	Summary string
	// Doc is the rule's page, in Markdown.
	Doc string
	// Advice marks a rule that is off by default.
	Advice bool
	// Yields names the graver rules that speak instead where they report the same cause.
	Yields []string
	// Check reports the rule's findings.
	Check func(*Pass)
}

// New completes a rule from its page, which starts with "# name" and then a paragraph that sums it up.
func New(doc string, r Rule) *Rule {
	paragraphs := strings.Split(strings.ReplaceAll(doc, "\r\n", "\n"), "\n\n")
	r.Name, r.Summary, r.Doc = strings.TrimPrefix(paragraphs[0], "# "), strings.Join(strings.Fields(paragraphs[1]), " "), doc
	return &r
}

// URL returns the address of the rule's page.
func (r *Rule) URL() string {
	return "https://github.com/resilvet/resilvet/blob/main/docs/rules/" + r.Name + ".md"
}
