// Package manifests is silent: it decodes a feed as that arrives.
package manifests

import (
	"encoding/json"
	"net/http"
)

func Count(address string) (n int, err error) {
	resp, err := http.Get(address)
	if err != nil {
		return 0, err
	}
	defer resp.Body.Close()
	for decoder := json.NewDecoder(resp.Body); decoder.Decode(new(any)) == nil; {
		n++
	}
	return n, nil
}
