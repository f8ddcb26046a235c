// Package identity is silent: each round picks another source.
package identity

import (
	"net/http"
)

func Read(client *http.Client, order []string, disk func() error) (err error) {
	for _, source := range order {
		switch source {
		case "disk":
			err = disk()
		case "service":
			_, err = client.Get("https://meta.example.com/identity")
		}
		if err == nil {
			break
		}
	}
	return err
}
