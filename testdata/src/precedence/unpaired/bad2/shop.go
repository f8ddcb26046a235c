// Package shop has two clients. The finding of notimeout about one does not silence
// bareclient about the other.
package shop

import "net/http"

func Rates() (*http.Response, error) {
	client := &http.Client{} // want `notimeout: .*GET /today`
	return client.Get("https://rates.example.com/today")
}

func Send(req *http.Request) (*http.Response, error) {
	client := &http.Client{} // want `bareclient: .*Send`
	return client.Do(req)
}
