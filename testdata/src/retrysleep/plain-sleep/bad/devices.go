// Package devices waits with time.Sleep although it holds a context, so a
// cancelled caller still sits out every wait.
//
// https://github.com/gojek/heimdall/issues/145
package devices

import (
	"context"
	"net/http"
	"time"
)

var client = &http.Client{Timeout: 10 * time.Second}

// Forget removes a device and returns the final status.
func Forget(ctx context.Context, url string) (int, error) {
	for n := 0; ; n++ {
		code, err := call(ctx, http.MethodDelete, url)
		if (err == nil && code < 500) || n == 4 {
			return code, err
		}
		time.Sleep(2 * time.Second << n) // want `Forget.*DELETE`
	}
}

func call(ctx context.Context, method, url string) (int, error) {
	req, err := http.NewRequestWithContext(ctx, method, url, nil)
	if err != nil {
		return 0, err
	}
	resp, err := client.Do(req)
	if err != nil {
		return 0, err
	}
	resp.Body.Close()
	return resp.StatusCode, nil
}
