// Package manifests reads the whole reply, and only then decodes one value after another.
package manifests

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"
)

func Count(address string) (n int, err error) {
	resp, err := http.Get(address) // want `the GET request can wait for ever`
	if err != nil {
		return 0, err
	}
	defer resp.Body.Close()
	all, err := io.ReadAll(resp.Body)
	if err != nil {
		return 0, err
	}
	for decoder := json.NewDecoder(bytes.NewReader(all)); decoder.Decode(new(any)) == nil; {
		n++
	}
	return n, nil
}
