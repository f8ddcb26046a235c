// Package rule defines what a rule is and what it reports.
package rule

// A Rule reports one kind of fault.
type Rule struct {
	Name string
	// Summary is one line that says what the rule reports.
	Summary string
	// Doc is the rule's page, in Markdown.
	Doc string
	// Advice marks a rule that is off by default.
	Advice bool
}

// URL returns the address of the rule's page.
func (r *Rule) URL() string {
	return "https://github.com/resilvet/resilvet/blob/main/docs/rules/" + r.Name + ".md"
}
