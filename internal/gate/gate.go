// Package gate keeps of a report only the findings that are new: those that a
// baseline does not hold, or that an earlier commit does not have.
package gate

import (
	"os"

	"github.com/resilvet/resilvet/internal/baseline"
	"github.com/resilvet/resilvet/internal/driver"
)

// Fingerprint identifies a finding across moved lines.
func Fingerprint(f driver.Finding) baseline.Fingerprint {
	return baseline.Fingerprint{Package: f.Package, Func: f.Func, Rule: f.Rule, Subject: f.Subject}
}

// Hide removes from a report the findings that the accepted entries account for.
// Overlay is that of the run which made the report.
func Hide(report *driver.Report, accepted []baseline.Entry, overlay map[string][]byte) {
	if len(accepted) > 0 {
		remove(report, baseline.Compare(accepted, entries(report.Active(), overlay)).Known)
	}
}

// entries returns an entry for each finding.
func entries(findings []driver.Finding, overlay map[string][]byte) []baseline.Entry {
	all := make([]baseline.Entry, len(findings))
	var source []byte
	for i, f := range findings {
		if i == 0 || f.File != findings[i-1].File {
			if source = overlay[f.File]; source == nil {
				source, _ = os.ReadFile(f.File) // an entry can do without its code
			}
		}
		all[i].Fingerprint = Fingerprint(f)
		if f.Offset <= f.End.Offset && f.End.Offset <= len(source) {
			all[i].Code = baseline.Excerpt(source[f.Offset:f.End.Offset])
		}
	}
	return all
}

// remove drops the known findings from a report. Known has an element for each
// active finding.
func remove(report *driver.Report, known []bool) {
	var kept []driver.Finding
	for _, f := range report.Findings {
		old := false
		if f.Ignored == "" {
			old, known = known[0], known[1:]
		}
		if !old {
			kept = append(kept, f)
		}
	}
	report.Hidden += len(report.Findings) - len(kept)
	report.Findings = kept
}
