// Package baseline tells new findings from those that a team has accepted. It
// knows no driver, so that all of them can share it.
package baseline

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"go/scanner"
	"go/token"
	"strings"
	"unicode/utf8"
)

// A Fingerprint identifies a fault by symbols alone, so it survives moved lines,
// renamed files and reformatting. Faults of one kind in one function share a
// fingerprint, and are counted.
type Fingerprint struct {
	Package string `json:"package"`
	Func    string `json:"func,omitempty"`
	Rule    string `json:"rule"`
	Subject string `json:"subject,omitempty"`
}

// Hash returns the fingerprint as a short opaque text.
func (f Fingerprint) Hash() string {
	sum := sha256.Sum256(fmt.Appendf(nil, "%q %q %q %q", f.Package, f.Func, f.Rule, f.Subject))
	return hex.EncodeToString(sum[:16])
}

// An Entry stands for one finding.
type Entry struct {
	Fingerprint
	// Code is an [Excerpt] of what is reported. It never decides how many
	// findings are new, only which of those with one fingerprint they are.
	Code string `json:"code,omitempty"`
}

func (e Entry) String() string {
	place := strings.TrimSuffix(e.Package+"."+e.Func, ".")
	return fmt.Sprintf("%s in %s: %s", e.Rule, place, cmp.Or(e.Code, e.Subject))
}

func compare(a, b Entry) int {
	return cmp.Or(cmp.Compare(a.Package, b.Package), cmp.Compare(a.Func, b.Func),
		cmp.Compare(a.Rule, b.Rule), cmp.Compare(a.Subject, b.Subject), cmp.Compare(a.Code, b.Code))
}

// Excerpt returns the start of a piece of Go source in a form that layout and
// comments do not change.
func Excerpt(source []byte) string {
	const limit = 80
	var s scanner.Scanner
	s.Init(token.NewFileSet().AddFile("", -1, len(source)), source, nil, 0)
	var text string
	for wasWord := false; utf8.RuneCountInString(text) <= limit; {
		_, tok, literal := s.Scan()
		switch tok {
		case token.EOF:
			return text
		case token.SEMICOLON:
			continue
		case token.RPAREN, token.RBRACE, token.RBRACK:
			text = strings.TrimSuffix(text, ",")
		}
		isWord := literal != ""
		if isWord && wasWord {
			text += " "
		}
		text += cmp.Or(literal, tok.String())
		wasWord = isWord
	}
	return string([]rune(text)[:limit])
}
