// Package sms calls itself until the gateway takes the message.
package sms

import (
	"net/http"
	"net/url"
	"time"
)

func Alert(hc *http.Client, to string) error { return sendSMS(hc, to) }

func sendSMS(hc *http.Client, to string) error {
	resp, err := hc.PostForm("https://sms.example.com/messages", url.Values{"to": {to}})
	if err != nil {
		time.Sleep(time.Second)
		return sendSMS(hc, to) // want `recursion.*sendSMS.*POST /messages.*cap`
	}
	return resp.Body.Close()
}
