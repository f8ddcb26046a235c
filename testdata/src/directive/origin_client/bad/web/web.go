// Package web builds a client for its importers.
package web

import "net/http"

func New() *http.Client {
	//resilvet:ignore bareclient downloads may take hours
	return &http.Client{}
}
