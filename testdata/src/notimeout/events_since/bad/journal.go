// Package journal asks for a list, which should come at once.
package journal

import "net/http"

func Read(cursor string) (*http.Response, error) {
	return http.Get("https://sync.example.com/entries?since=" + cursor) // want `GET /entries`
}
