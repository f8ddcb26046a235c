// Package search is silent: it repeats no answer.
package search

import (
	"errors"
	"net/http"

	"github.com/avast/retry-go/v4"
)

func find(client *http.Client, terms map[string]string) error {
	address := "https://search.example.com/find?"
	for name, term := range terms {
		address += name + "=" + term + "&"
	}
	resp, err := client.Get(address)
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	if resp.StatusCode != http.StatusOK {
		return retry.Unrecoverable(errors.New(resp.Status))
	}
	return nil
}

func Find(client *http.Client, terms map[string]string) error {
	return retry.Do(func() error { return find(client, terms) })
}
