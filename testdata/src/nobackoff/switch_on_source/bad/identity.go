// Package identity asks one source again and again.
package identity

import (
	"net/http"
)

func Read(client *http.Client, source string, disk func() error) (err error) {
	for range 3 { // want `GET /identity is tried up to 3 times by the loop in`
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
