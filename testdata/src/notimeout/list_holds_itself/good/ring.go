// Package ring is silent: its client has a timeout.
package ring

import (
	"fmt"
	"net/http"
	"time"
)

var client = &http.Client{Timeout: time.Minute}

func Send(i int, names []string) (*http.Response, error) {
	var list []any
	for _, name := range names {
		list = append(list, name)
		list = append(list, &list[i])
	}
	pair := make([]any, 2)
	pair[0], pair[1] = &pair[i], pair
	return client.Get("https://ring.example.com/" + fmt.Sprint(list[i], pair[i]))
}
