// Package shop is silent: one ignore suppresses two rules, and both have a finding.
package shop

import "net/http"

//resilvet:ignore notimeout,nobackoff a person watches it
func Rates() (resp *http.Response, err error) {
	for range 3 {
		if resp, err = http.Get("https://rates.example.com/today"); err == nil {
			break
		}
	}
	return resp, err
}
