// Package ledger is silent: it repeats one error, known by its text, and which that is cannot be told.
package ledger

import (
	"errors"
	"io"
	"net/http"
)

func Balance(hc *http.Client) (body []byte, err error) {
	for range 3 {
		body, err = read(hc)
		if err == nil || err.Error() != "account is locked" {
			break
		}
	}
	return body, err
}

func read(hc *http.Client) ([]byte, error) {
	resp, err := hc.Get("https://ledger.example.com/balance")
	if err != nil {
		return nil, err
	}
	defer resp.Body.Close()
	body, err := io.ReadAll(resp.Body)
	if resp.StatusCode != http.StatusOK {
		return nil, errors.New(string(body))
	}
	return body, err
}
