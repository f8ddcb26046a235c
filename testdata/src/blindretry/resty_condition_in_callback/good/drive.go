// Package drive is silent: the condition repeats only the server's errors.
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
		req.AddRetryCondition(func(resp *resty.Response, err error) bool {
			return err != nil || resp.StatusCode() >= 500
		})
	})
}
