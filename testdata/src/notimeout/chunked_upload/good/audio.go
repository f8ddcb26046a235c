// Package audio is silent: a request that asks for chunks is a stream.
package audio

import (
	"io"
	"net/http"
)

func Send(sound io.Reader) (*http.Response, error) {
	req, err := http.NewRequest(http.MethodPost, "https://speaker.example.com/play", sound)
	if err != nil {
		return nil, err
	}
	req.Header.Set("Transfer-Encoding", "chunked")
	return http.DefaultClient.Do(req)
}
