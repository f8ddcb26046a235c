// Package repos repeats the POST that adds a commit.
package repos

import (
	"bytes"
	"net/http"

	"github.com/avast/retry-go/v4"
)

func Add(client *http.Client, repo string, content []byte) error {
	return retry.Do(func() error {
		_, err := client.Post("https://code.example.com/repos/"+repo+"/commits", "application/json", bytes.NewReader(content)) // want `POST /repos/…/commits is tried up to 10 times`
		return err
	})
}
