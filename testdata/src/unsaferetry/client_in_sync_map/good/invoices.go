// Package invoices is silent: the client that it keeps does not retry.
package invoices

import (
	"net/http"
	"sync"

	"github.com/hashicorp/go-retryablehttp"
)

var clients sync.Map

func clientFor(tenant string) *http.Client {
	retrying := retryablehttp.NewClient()
	retrying.RetryMax = 0
	kept, _ := clients.LoadOrStore(tenant, retrying.StandardClient())
	return kept.(*http.Client)
}

func Issue(tenant string) error {
	_, err := clientFor(tenant).Post("https://books.example/invoices", "text/csv", nil)
	return err
}
