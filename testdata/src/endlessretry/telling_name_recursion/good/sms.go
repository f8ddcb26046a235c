// Package sms is silent: the recursion counts down.
package sms

import (
	"net/http"
	"net/url"
	"time"
)

func Alert(hc *http.Client, to string) error { return sendSMS(hc, to, 3) }

func sendSMS(hc *http.Client, to string, left int) error {
	resp, err := hc.PostForm("https://sms.example.com/messages", url.Values{"to": {to}})
	if err != nil {
		if left == 0 {
			return err
		}
		time.Sleep(time.Second)
		return sendSMS(hc, to, left-1)
	}
	return resp.Body.Close()
}
