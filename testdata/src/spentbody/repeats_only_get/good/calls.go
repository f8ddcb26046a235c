// Package calls is silent: it repeats only a GET, which has no body.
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
		resp, err := client.Do(req)
		if err == nil || method != http.MethodGet || left == 0 {
			return resp, err
		}
		time.Sleep(time.Second)
	}
}
