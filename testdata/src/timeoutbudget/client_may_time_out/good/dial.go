// Package dial is silent: the client that it is given may have a timeout of its own.
package dial

import (
	"context"
	"net/http"
	"os"
	"time"
)

var plain = &http.Client{}

func Touch(ctx context.Context, client *http.Client, url string) (err error) {
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	for range 3 {
		req, _ := http.NewRequestWithContext(ctx, "GET", url, nil)
		if _, err = client.Do(req); !os.IsTimeout(err) {
			return err
		}
		time.Sleep(time.Second)
	}
	return err
}
