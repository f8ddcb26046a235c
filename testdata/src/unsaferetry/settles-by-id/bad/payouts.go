// Package payouts adds a fee to a transfer.
package payouts

import (
	"bytes"
	"net/http"
	"time"
)

func Finish(id string, body []byte) error {
	return post("https://bank.example.com/transfers/"+id+"/fees", body)
}

var client = &http.Client{Timeout: time.Second}

func post(url string, body []byte) error {
	return again(func() error {
		resp, err := client.Post(url, "application/json", bytes.NewReader(body)) // want `POST /transfers/…/fees is tried up to 3 times by the loop in`
		if err != nil {
			return err
		}
		return resp.Body.Close()
	})
}

func again(fn func() error) (err error) {
	for range 3 {
		if err = fn(); err == nil {
			return nil
		}
		time.Sleep(time.Second)
	}
	return err
}
