// Package diner is silent: it only supplies the client, and the retry is that of menus.
package diner

import (
	"net/http"
	"time"

	"example.com/cases/blindretry/importer_supplies_client/bad/menus"
)

func Open() error {
	service := &menus.Service{Source: &menus.Kitchen{HTTP: &http.Client{Timeout: 5 * time.Second}}}
	return service.Refresh()
}
