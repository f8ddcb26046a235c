// Package invoices posts through the retrying client that it keeps for each tenant.
package invoices

import (
	"net/http"
	"sync"

	"github.com/hashicorp/go-retryablehttp"
)

var clients sync.Map

func clientFor(tenant string) *http.Client {
	retrying := retryablehttp.NewClient()
	retrying.RetryMax = 2
	kept, _ := clients.LoadOrStore(tenant, retrying.StandardClient())
	return kept.(*http.Client)
}

func Issue(tenant string) error {
	_, err := clientFor(tenant).Post("https://books.example/invoices", "text/csv", nil) // want `POST /invoices is tried up to 3 times`
	return err
}
