// Package shop is silent: its ignore is well formed, and its other comments are prose.
package shop

import "net/http"

// resilvet: the linter that asked for the comment below.
// Write //resilvet:ignore to suppress a finding.
func Rates() (*http.Response, error) {
	//resilvet:ignore notimeout a person watches it
	return http.Get("https://rates.example.com/today")
}

const help = `
//resilvet:ignore
`
