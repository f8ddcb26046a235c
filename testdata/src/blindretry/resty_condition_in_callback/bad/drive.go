// Package drive adds, in a callback, a condition that repeats every status.
package drive

import (
	"time"

	"github.com/go-resty/resty/v2"
)

var client = resty.New().SetTimeout(time.Minute).SetRetryCount(3)

func request(path string, adjust func(*resty.Request)) error {
	req := client.R()
	adjust(req)
	_, err := req.Get("https://drive.example.com" + path)
	return err
}

func Files() error {
	return request("/files", func(req *resty.Request) {
		req.AddRetryCondition(func(resp *resty.Response, err error) bool { // want `GET /files.*\b4\b.*resty.*\b400\b.*\b401\b.*\b403\b.*\b404\b.*\b422\b`
			return err != nil || resp.IsError()
		})
	})
}
