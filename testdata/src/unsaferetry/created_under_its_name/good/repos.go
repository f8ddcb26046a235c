// Package repos is silent: a branch has a name, and the server refuses a second one of that name.
package repos

import (
	"bytes"
	"net/http"

	"github.com/avast/retry-go/v4"
)

func Add(client *http.Client, repo string, content []byte) error {
	return retry.Do(func() error {
		_, err := client.Post("https://code.example.com/repos/"+repo+"/branches", "application/json", bytes.NewReader(content))
		return err
	})
}
