// Package dial repeats a timeout that only its context can have caused.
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
	for range 3 { // want `the loop in Touch repeats the GET request after a timeout under`
		req, _ := http.NewRequestWithContext(ctx, "GET", url, nil)
		if _, err = plain.Do(req); !os.IsTimeout(err) {
			return err
		}
		time.Sleep(time.Second)
	}
	return err
}
