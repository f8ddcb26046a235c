// Package calls repeats a PUT with the same reader.
package calls

import (
	"io"
	"net/http"
	"time"
)

func Call(client *http.Client, method, url string, body io.Reader) (*http.Response, error) {
	for left := 3; ; left-- {
		req, err := http.NewRequest(method, url, body)
		if err != nil {
			return nil, err
		}
		resp, err := client.Do(req) // want `client\.Do is tried up to 4 times by the loop in Call`
		if err == nil || method != http.MethodPut || left == 0 {
			return resp, err
		}
		time.Sleep(time.Second)
	}
}
