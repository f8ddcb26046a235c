// Package api sends an order once. Only an importer can add a retry.
package api

import (
	"net/http"
	"strings"
)

func Order(client *http.Client, item string) (string, error) {
	//resilvet:ignore unsaferetry the server drops a second order for one item
	resp, err := client.Post("https://shop.example.com/orders", "text/plain", strings.NewReader(item))
	if err != nil {
		return "", err
	}
	return resp.Status, resp.Body.Close()
}
