// Package journal is silent: a request for the events since a cursor is a long poll.
package journal

import "net/http"

func Read(cursor string) (*http.Response, error) {
	return http.Get("https://sync.example.com/events?since=" + cursor)
}
