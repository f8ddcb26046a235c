// Package audio sends a clip with nothing to bound the call.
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
	req.Header.Set("Content-Type", "audio/basic")
	return http.DefaultClient.Do(req) // want `POST /play.*http\.DefaultClient`
}
